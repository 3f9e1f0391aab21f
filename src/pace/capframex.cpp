#include "pace/capframex.hpp"

#include <fmt/format.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>

#include <algorithm>
#include <array>

namespace pace {
namespace {

using Json = rapidjson::Value;

/// Unlike a table, JSON is read whole.
constexpr std::size_t most_bytes = 100'000'000;

constexpr std::array columns{"MsBetweenPresents", "MsInPresentAPI", "MsUntilDisplayed",
                             "SyncInterval",      "Dropped",        "TimeInSeconds"};

[[noreturn]] void refuse(const std::string& cause) {
    throw files::FormatError{"it is not a capture of CapFrameX: " + cause};
}

const Json* member(const Json& object, const char* name, rapidjson::Type type) {
    const bool found =
        object.IsObject() && object.HasMember(name) && object[name].GetType() == type;
    return found ? &object[name] : nullptr;
}

std::string cell_of(const Json* column, rapidjson::SizeType row) {
    if (column == nullptr || row >= column->Size()) {
        return "NA";
    }
    const Json& value = (*column)[row];
    if (!value.IsBool() && !value.IsNumber()) {
        refuse("a frame has a figure that is no number");
    }
    return fmt::to_string(value.IsBool() ? static_cast<double>(value.GetBool())
                                         : value.GetDouble());
}

} // namespace

files::Rows rows_of_json(files::LineReader& lines) {
    if (!lines.continues_with('{')) {
        return {};
    }
    std::string text(lines.line_number(), '\n');
    while (const auto line = lines.next_verbatim(most_bytes)) {
        if (text.append(*line).append("\n").size() > most_bytes) {
            lines.fail("the JSON is larger than the limit of 100 MB");
        }
    }
    rapidjson::Document capture;
    if (capture.Parse<rapidjson::kParseIterativeFlag>(text.c_str()).HasParseError()) {
        text.resize(capture.GetErrorOffset());
        refuse(fmt::format("line {}: {}", std::ranges::count(text, '\n') + 1,
                           GetParseError_En(capture.GetParseError())));
    }
    const Json* const runs = member(capture, "Runs", rapidjson::kArrayType);
    if (runs == nullptr) {
        refuse("it has no runs");
    }
    files::Rows rows{{fmt::to_string(fmt::join(columns, ",")), 1}};
    for (const Json& run : runs->GetArray()) {
        const Json* const data = member(run, "CaptureData", rapidjson::kObjectType);
        const Json* const frames =
            data ? member(*data, columns[0], rapidjson::kArrayType) : nullptr;
        if (frames == nullptr) {
            refuse("a run has no frames");
        }
        for (rapidjson::SizeType frame = 0; frame < frames->Size(); ++frame) {
            rows.push_back({"", rows.size() + 1});
            for (const char* const name : columns) {
                rows.back().text +=
                    cell_of(member(*data, name, rapidjson::kArrayType), frame) + ',';
            }
        }
    }
    return rows;
}

} // namespace pace
