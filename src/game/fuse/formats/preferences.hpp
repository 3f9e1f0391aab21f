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
    /// The file's lines that this release does not understand, which are written back as they are.
    std::vector<std::string> unknown{};

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Returns `base` with the changes that lead from `before` to `after`. It lets one running copy of
/// the game save a change without undoing what another has saved meanwhile.
Preferences with_changes(Preferences base, const Preferences& before, const Preferences& after);

std::string to_text(const Preferences& preferences);

// Each reader throws a `FormatError` unless its file is whole.

/// Reads the file of settings over `preferences`.
Preferences read_settings(std::istream& input, Preferences preferences = {});
/// Reads the file in which releases before 0.4 kept `mute` and `calm`.
Preferences read_options(std::istream& input);

} // namespace game::fuse
