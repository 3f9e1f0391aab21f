#include "game/fuse/formats/preferences.hpp"

#include "files/record_reader.hpp"
#include "game/fuse/formats/garden_tiles.hpp"

#include <algorithm>
#include <utility>

namespace game::fuse {
namespace {

using files::RecordReader;
using files::replaced;

constexpr files::FileFormat options_format{"fuse-options", 1, std::uint64_t{1} << 14};
constexpr files::FileFormat settings_format{"fuse-settings", 2, std::uint64_t{1} << 16};

/// A `#` would begin a comment, so in the name of a key it is spelled out.
constexpr std::string_view spelled_hash = "<hash>";

std::string binding_lines(const std::string& device, const ControlsByAction& bindings) {
    std::string lines;
    for (const auto& [action, names] : bindings) {
        for (const std::string& name : names) {
            lines += files::record_line({device, action, replaced(name, "#", spelled_hash)});
        }
    }
    return lines;
}

bool read_binding(std::string_view value, ControlsByAction& bindings) {
    const auto [action, name] = RecordReader::split(value);
    if (!name.empty()) {
        bindings[lower_case(action)].push_back(replaced(std::string{name}, spelled_hash, "#"));
    }
    return !name.empty();
}

bool read_percent(std::string_view value, int lowest, int& setting) {
    value.remove_suffix(value.ends_with('%') ? 1 : 0);
    const int percent = files::parse_whole<int>(files::trim(value)).value_or(-1);
    setting = percent >= lowest && percent <= 100 ? percent : setting;
    return setting == percent;
}

/// Returns whether it has understood the line.
bool read_line(const std::string& key, std::string_view value, Preferences& preferences) {
    if (const std::string word = lower_case(value);
        (key == "mute" || key == "calm") && (word == "on" || word == "off")) {
        (key == "mute" ? preferences.mute : preferences.calm) = word == "on";
        return true;
    }
    return (key == "volume" && read_percent(value, 0, preferences.volume)) ||
           (key == "speed" && read_percent(value, Preferences::slowest_speed, preferences.speed)) ||
           (key == "key" && read_binding(value, preferences.keys)) ||
           (key == "pad" && read_binding(value, preferences.pad));
}

Preferences read_lines(RecordReader reader, Preferences preferences) {
    while (const auto record = reader.next()) {
        const auto [key, value] = *record;
        if (!read_line(lower_case(key), value, preferences)) {
            preferences.unknown.emplace_back(key.data(), value.data() + value.size());
        }
    }
    return preferences;
}

} // namespace

Preferences with_changes(Preferences base, const Preferences& before, const Preferences& after) {
    const auto take_if_changed = [&](auto... fields) {
        ((base.*fields = before.*fields == after.*fields ? base.*fields : after.*fields), ...);
    };
    take_if_changed(&Preferences::mute, &Preferences::calm, &Preferences::volume,
                    &Preferences::speed);
    for (const auto device : {&Preferences::keys, &Preferences::pad}) {
        for (const auto& binding : after.*device) {
            if (std::ranges::count(before.*device, binding) == 0) {
                (base.*device)[binding.first] = binding.second;
            }
        }
    }
    return base;
}

std::string to_text(const Preferences& preferences) {
    using files::record_line;
    std::string lines = record_line({"mute", preferences.mute ? "on" : "off"}) +
                        record_line({"calm", preferences.calm ? "on" : "off"}) +
                        record_line({"volume", std::to_string(preferences.volume)}) +
                        record_line({"speed", std::to_string(preferences.speed)}) +
                        binding_lines("key", preferences.keys) +
                        binding_lines("pad", preferences.pad);
    for (const std::string& line : preferences.unknown) {
        lines += record_line({line});
    }
    return files::record_file(settings_format, lines);
}

Preferences read_settings(std::istream& input, Preferences preferences) {
    return read_lines({input, settings_format}, std::move(preferences));
}

Preferences read_options(std::istream& input) {
    return read_lines({input, options_format}, {});
}

} // namespace game::fuse
