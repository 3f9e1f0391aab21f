#include "files/line_reader.hpp"
#include "support/catch.hpp"

#include <sstream>

TEST_CASE("a column counts characters and the indent, but not a byte order mark") {
    using namespace std::string_literals;
    for (const std::string& saved :
         {"\xEF\xBB\xBF é x"s, " é x # note"s, "\xFF\xFE \0\xE9\0 \0x\0"s}) {
        std::istringstream stream{saved};
        files::LineReader lines{stream};
        const std::string_view line = lines.next().value();
        CHECK(line == "é x");
        CHECK_THROWS_WITH(lines.fail_at(line.substr(3), "why"), "line 1, column 4: why");
        CHECK(lines.position_of(line.substr(4)).column == 5);
    }
}

TEST_CASE("UTF-16 of either byte order is read as UTF-8, with its emoji") {
    using namespace std::string_literals;
    std::istringstream stream{GENERATE("\xFF\xFEz\0\xA0\0\x3C\xD8\x3C\xDF\n\0"s,
                                       "\xFE\xFF\0z\0\xA0\xD8\x3C\xDF\x3C\0\n"s)};
    files::LineReader lines{stream};
    CHECK(lines.next().value() == "z 🌼");
}

TEST_CASE("half of a UTF-16 character is refused by its line") {
    using namespace std::string_literals;
    std::istringstream stream{"\xFF\xFE\n\0\x3C\xD8\n\0"s};
    files::LineReader lines{stream};
    CHECK_THROWS_WITH(lines.next(), "line 2: this is not a text file, or it is damaged");
}

TEST_CASE("a no-break space is a space, and a joined file's byte order mark is nothing") {
    std::istringstream stream{"\u00A0bombs\u00A03\u00A0\n\uFEFFend\n"};
    files::LineReader lines{stream};
    CHECK(lines.next().value() == "bombs 3");
    CHECK(lines.next().value() == "end");
}
