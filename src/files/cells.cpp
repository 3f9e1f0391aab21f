#include "files/cells.hpp"

#include "files/decimal.hpp"
#include "files/line_reader.hpp"

#include <algorithm>
#include <cctype>

namespace files {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Where the first cell of `row` ends.
std::size_t end_of_cell(std::string_view row, char separator) {
    std::size_t at = row.find_first_not_of(' ');
    // A quote within quotes is doubled, which looks like one quoted piece right after another.
    while (at < row.size() && row[at] == '"') {
        const std::size_t closing = row.find('"', at + 1);
        if (closing == npos) {
            break;
        }
        at = closing + 1;
    }
    return std::min(row.find(separator, at), row.size());
}

std::string_view unquoted(std::string_view cell) {
    const bool quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
    return quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

} // namespace

Cells split_cells(std::string_view row, char separator) {
    Cells cells;
    while (!row.empty()) {
        const std::size_t end = end_of_cell(row, separator);
        cells.push_back(unquoted(trim(row.substr(0, end))));
        row.remove_prefix(std::min(end + 1, row.size()));
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

std::optional<char> separator_of(std::string_view row) {
    std::optional<char> best;
    std::size_t most = 1;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (const std::size_t count = split_cells(row, separator).size(); count > most) {
            best = separator;
            most = count;
        }
    }
    return !best && split_cells(row, ' ').size() > 1 ? ' ' : best;
}

std::string simplified(std::string_view name) {
    std::string letters;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80) {
            letters += letter;
        } else if (std::isalnum(byte) != 0) {
            letters += static_cast<char>(std::tolower(byte));
        }
    }
    return letters;
}

std::optional<std::size_t> find_column(const Cells& names, std::string_view name) {
    const auto found = std::ranges::find(names, simplified(name), simplified);
    if (name.empty() || found == names.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - names.begin());
}

bool is_missing(std::string_view cell) {
    const std::string word = simplified(cell);
    return word.empty() || word == "na" || word == "null" || word == "none";
}

bool is_spreadsheet_error(std::string_view text) {
    const std::string_view cell = trim(text.substr(0, text.find_first_of(",;\t\"")));
    const bool shouts =
        cell.size() > 2 && cell.starts_with('#') && std::ranges::none_of(cell, [](char letter) {
            return letter == ' ' || (letter >= 'a' && letter <= 'z');
        });
    return shouts &&
           (cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/") || cell == "#NV");
}

bool looks_numeric(std::string_view cell) {
    const auto first =
        std::ranges::find_if(cell, [](unsigned char byte) { return std::isalnum(byte) != 0; });
    return first != cell.end() &&
           (*first <= '9' || parse_decimal(cell) || is_missing(cell) || is_spreadsheet_error(cell));
}

} // namespace files
