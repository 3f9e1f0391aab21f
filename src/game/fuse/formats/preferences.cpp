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
        if (names.empty()) {
            lines += files::record_line({device, action});
        }
        for (const std::string& name : names) {
            lines += files::record_line({device, action, replaced(name, "#", spelled_hash)});
        }
    }
    return lines;
}

void read_binding(const RecordReader& reader, std::string_view value, ControlsByAction& bindings) {
    const auto [action, name] = RecordReader::split(value);
    if (action.empty()) {
        reader.fail("a binding needs an action and a name, such as 'key bomb Space'");
    }
    std::vector<std::string>& names = bindings[lower_case(action)];
    if (!name.empty()) {
        names.push_back(replaced(std::string{name}, spelled_hash, "#"));
    }
}

Preferences read_lines(RecordReader reader, Preferences preferences) {
    while (const auto record = reader.next()) {
        const std::string key = lower_case(record->key);
        const std::string value = lower_case(record->value);
        const std::string_view percent =
            files::trim(record->value.substr(0, value.size() - (value.ends_with('%') ? 1 : 0)));
        if (key == "mute" || key == "calm") {
            if (value != "on" && value != "off") {
                reader.fail(files::quote(record->value) + " is neither on nor off");
            }
            (key == "mute" ? preferences.mute : preferences.calm) = value == "on";
        } else if (key == "volume") {
            preferences.volume = reader.number_between(percent, 0, 100);
        } else if (key == "speed") {
            preferences.speed = reader.number_between(percent, Preferences::slowest_speed, 100);
        } else if (key == "key" || key == "pad") {
            read_binding(reader, record->value, key == "key" ? preferences.keys : preferences.pad);
        } else {
            preferences.unknown.emplace_back(record->key.data(),
                                             record->value.data() + record->value.size());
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
