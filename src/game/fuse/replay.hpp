#pragma once

#include "game/fuse/controls.hpp"

#include <cstdint>
#include <istream>
#include <string>

namespace game::fuse {

/// A round as its seed and input, and what they came to.
struct Replay {
    std::uint32_t seed = 0;
    int score = 0;
    std::uint64_t hash = 0;
    Input::Record input{};

    friend bool operator==(const Replay&, const Replay&) = default;
};

std::string to_text(const Replay& replay);
/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

/// Throws a `FormatError` unless the file is whole, and really plays to the score that it states.
Replay read_replay(std::istream& input);

} // namespace game::fuse
