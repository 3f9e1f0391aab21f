#include "files/row_reader.hpp"

#include "files/cells.hpp"
#include "files/decimal.hpp"

#include <algorithm>
#include <cmath>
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

char lone_separator(const Rows& head) {
    const auto separates = [](const Row& row) {
        return row.text.find(',') != std::string::npos &&
               (row.text.find('.') != std::string::npos || !looks_numeric(row.text));
    };
    return std::ranges::any_of(head, separates) ? ',' : ';';
}

bool counts_before_commas(const Rows& head) {
    const auto count = [](const Row& row) {
        return parse_decimal(row.text.substr(0, row.text.find(','))).value_or(NAN);
    };
    const auto breaks_off = [&](const Row& row, const Row& next) {
        return count(next) != count(row) + 1 || next.text.find(',') == std::string::npos;
    };
    return head.size() > 2 && std::ranges::adjacent_find(head, breaks_off) == head.end();
}

RowReader::RowReader(LineReader& lines, Rows first) : lines_{lines}, ahead_{std::move(first)} {
    read_ahead();
}

bool RowReader::next() {
    if (ahead_.empty()) {
        return false;
    }
    row_ = std::move(ahead_.front());
    ahead_.pop_front();
    read_ahead();
    return true;
}

void RowReader::fail(const std::string& cause) const {
    throw FormatError{"line " + std::to_string(row_.line) + ": " + cause};
}

void RowReader::read_ahead() {
    while (ahead_.size() < rows_ahead && !lines_.unterminated()) {
        if (const auto line = lines_.next_verbatim(max_row_bytes); line && has_content(*line)) {
            ahead_.push_back({std::string{*line}, lines_.line_number()});
        }
    }
}

} // namespace files
