#pragma once

#include <istream>
#include <string>

namespace game::fuse {

/// What the options screen sets.
struct Preferences {
    bool mute = false;
    /// Reduced flash and shake.
    bool calm = false;

    friend bool operator==(Preferences, Preferences) = default;
};

std::string to_text(Preferences preferences);
/// Throws a `FormatError` unless the file is whole.
Preferences read_preferences(std::istream& input);

} // namespace game::fuse
