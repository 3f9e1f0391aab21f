#include "support/catch.hpp"
#include "files/line_reader.hpp"

#include <sstream>

TEST_CASE("a column counts characters and the indent, but not a byte order mark") {
    using namespace std::string_literals;
    for (const std::string& saved :
         {"\xEF\xBB\xBF é x"s, " é x # note"s, "\xFF\xFE \0\xE9\0 \0x\0"s}) {
        std::istringstream stream{saved};
        text::LineReader lines{stream};
        const std::string_view line = lines.next().value();
        CHECK(line == "é x");
        CHECK_THROWS_WITH(lines.fail_at(line.substr(3), "why"), "line 1, column 4: why");
        CHECK(lines.position_of(line.substr(4)).column == 5);
    }
}
