#pragma once

#include <istream>
#include <map>
#include <string>
#include <vector>

namespace game::fuse {

/// For each action that the player has rebound, the names of its keys or buttons. An action is one
/// word, such as "bomb", and a name is any text, such as "Left Shift".
using ControlsByAction = std::map<std::string, std::vector<std::string>>;

/// What the options screen sets.
struct Preferences {
    static constexpr int slowest_speed = 25;

    bool mute = false;
    /// Whether flash and shake are reduced.
    bool calm = false;
    /// In percent, from 0 to 100.
    int volume = 100;
    /// The speed of the game in percent, from `slowest_speed` to 100.
    int speed = 100;
    ControlsByAction keys{};
    ControlsByAction pad{};

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Returns `base` with the changes that lead from `before` to `after`. It lets one running copy of
/// the game save a change without undoing what another has saved meanwhile.
Preferences with_changes(Preferences base, const Preferences& before, const Preferences& after);

// Preferences are kept in two files, because release 0.1 refuses options that it does not know.
// Each reader throws a `FormatError` unless its file is whole, and takes the rest from `others`.

/// The options file holds `mute` and `calm`.
std::string to_text(const Preferences& preferences);
Preferences read_preferences(std::istream& input, const Preferences& others = {});

/// The settings file holds the volume, the speed and the bindings.
std::string settings_text(const Preferences& preferences);
Preferences read_settings(std::istream& input, const Preferences& others = {});

} // namespace game::fuse
