#include "game/fuse/formats/preferences.hpp"

#include "files/record_reader.hpp"

#include <algorithm>

namespace game::fuse {
namespace {

using files::RecordReader;
using files::replaced;

constexpr files::FileFormat options_format{"fuse-options", 1, std::uint64_t{1} << 14};
constexpr files::FileFormat settings_format{"fuse-settings", 1, std::uint64_t{1} << 16};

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
    std::vector<std::string>& names = bindings[std::string{action}];
    if (!name.empty()) {
        names.push_back(replaced(std::string{name}, spelled_hash, "#"));
    }
}

} // namespace

Preferences with_changes(Preferences base, const Preferences& before, const Preferences& after) {
    const auto take_if_changed = [&](auto... fields) {
        ((base.*fields = before.*fields == after.*fields ? base.*fields : after.*fields), ...);
    };
    take_if_changed(&Preferences::mute, &Preferences::calm, &Preferences::volume,
                    &Preferences::speed, &Preferences::keys, &Preferences::pad);
    return base;
}

std::string to_text(const Preferences& preferences) {
    const auto word = [](bool on) { return on ? "on" : "off"; };
    return files::record_file(options_format,
                              files::record_line({"mute", word(preferences.mute)}) +
                                  files::record_line({"calm", word(preferences.calm)}));
}

Preferences read_preferences(std::istream& input, const Preferences& others) {
    RecordReader reader{input, options_format};
    Preferences preferences = others;
    preferences.mute = preferences.calm = false;
    while (const auto record = reader.next()) {
        if (record->key != "mute" && record->key != "calm") {
            reader.fail(files::quote(record->key) + " is not an option");
        }
        if (record->value != "on" && record->value != "off") {
            reader.fail(files::quote(record->value) + " is neither on nor off");
        }
        (record->key == "mute" ? preferences.mute : preferences.calm) = record->value == "on";
    }
    return preferences;
}

std::string settings_text(const Preferences& preferences) {
    const int volume = std::clamp(preferences.volume, 0, 100);
    const int speed = std::clamp(preferences.speed, Preferences::slowest_speed, 100);
    return files::record_file(settings_format,
                              files::record_line({"volume", std::to_string(volume)}) +
                                  files::record_line({"speed", std::to_string(speed)}) +
                                  binding_lines("key", preferences.keys) +
                                  binding_lines("pad", preferences.pad));
}

Preferences read_settings(std::istream& input, const Preferences& others) {
    RecordReader reader{input, settings_format};
    Preferences preferences{.mute = others.mute, .calm = others.calm};
    while (const auto record = reader.next()) {
        if (record->key == "volume") {
            preferences.volume = reader.number_between(record->value, 0, 100);
        } else if (record->key == "speed") {
            preferences.speed =
                reader.number_between(record->value, Preferences::slowest_speed, 100);
        } else if (record->key == "key" || record->key == "pad") {
            read_binding(reader, record->value,
                         record->key == "key" ? preferences.keys : preferences.pad);
        } else {
            reader.fail(files::quote(record->key) + " is not a setting");
        }
    }
    return preferences;
}

} // namespace game::fuse
