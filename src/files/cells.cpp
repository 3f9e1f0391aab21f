#include "files/cells.hpp"

#include "files/decimal.hpp"
#include "files/line_reader.hpp"

#include <csv.h>

#include <algorithm>
#include <cctype>

namespace files {

Cells split_cells(std::string_view row, char separator) {
    const auto add = [](void* text, std::size_t size, void* to) {
        static_cast<Cells*>(to)->emplace_back(trim({static_cast<char*>(text), size}));
    };
    Cells cells;
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, row.data(), row.size(), add, nullptr, &cells);
    csv_fini(&parser, add, nullptr, &cells);
    csv_free(&parser);
    if (separator == ' ') {
        std::erase(cells, "");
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

bool is_footer(const Cells& last, const Cells& above) {
    return !above.empty() && (last.size() < above.size() ||
                              (last[0].starts_with('[') && !above[0].starts_with('[')) ||
                              (looks_numeric(above[0]) && !looks_numeric(last[0])));
}

} // namespace files
