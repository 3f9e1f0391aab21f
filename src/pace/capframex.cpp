#include "pace/capframex.hpp"

#include "files/line_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>

namespace pace {
namespace {

using Json = nlohmann::json;

/// Unlike a table, JSON is read whole.
constexpr std::size_t most_bytes = 100'000'000;

constexpr std::array columns{"MsBetweenPresents", "MsInPresentAPI", "MsUntilDisplayed",
                             "SyncInterval", "Dropped"};

std::string cell_of(const Json& run, const char* column, std::size_t row) {
    const auto values = run.find(column);
    if (values == run.end() || row >= values->size()) {
        return "NA";
    }
    const Json& value = values->at(row);
    return value.is_boolean() ? fmt::format("{:d}", value.get<bool>())
                              : fmt::to_string(value.get<double>());
}

} // namespace

std::string table_of_capframex(std::istream& input) {
    std::string text;
    for (files::LineReader lines{input, most_bytes, most_bytes}; const auto line = lines.next();) {
        text.append(*line) += '\n';
    }
    try {
        const Json capture = Json::parse(text);
        std::string table = fmt::format("{}\n", fmt::join(columns, ","));
        for (const Json& run : capture.at("Runs")) {
            const Json& data = run.at("CaptureData");
            for (std::size_t row = 0; row < data.at(columns.front()).size(); ++row) {
                for (const char* const column : columns) {
                    table += cell_of(data, column, row) +
                             (std::string_view{column} == columns.back() ? '\n' : ',');
                }
            }
        }
        return table;
    } catch (const Json::exception& error) {
        throw files::FormatError{"it is not a capture of CapFrameX: " +
                                 files::printable(error.what(), 200)};
    }
}

} // namespace pace
