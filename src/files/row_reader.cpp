#include "files/row_reader.hpp"

#include "files/cells.hpp"

#include <utility>

namespace files {
namespace {

bool has_content(std::string_view line) {
    line = trim(line);
    const std::size_t first = line.find_first_not_of(",; \t\"");
    if (first == std::string_view::npos) {
        return false;
    }
    line.remove_prefix(line.starts_with('"') ? 1 : 0); // A spreadsheet may put a comment in quotes.
    return !line.starts_with("//") && (!line.starts_with('#') || is_spreadsheet_error(line));
}

} // namespace

RowReader::RowReader(std::istream& input) : lines_{input, UINT64_MAX, max_row_bytes} {
    for (Row row; head_.size() < head_size && read(row);) {
        head_.push_back(row);
    }
}

bool RowReader::next() {
    if (head_.empty()) {
        return read(row_);
    }
    row_ = std::move(head_.front());
    head_.pop_front();
    return true;
}

void RowReader::fail(const std::string& cause) const {
    throw FormatError{"line " + std::to_string(row_.line) + ": " + cause};
}

bool RowReader::read(Row& row) {
    while (!ended_) {
        const std::optional<std::string_view> line = lines_.next_verbatim();
        ended_ = !line;
        if (line && has_content(*line)) {
            row.text = *line;
            row.line = lines_.line_number();
            row.unterminated = lines_.unterminated();
            return true;
        }
    }
    row.line = lines_.line_number();
    return false;
}

} // namespace files
