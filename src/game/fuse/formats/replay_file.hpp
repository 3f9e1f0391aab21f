#pragma once

#include "game/fuse/replay.hpp"

#include <cstdint>
#include <istream>
#include <string>

namespace game::fuse {

/// Writes format 1 if that can hold the whole replay, and format 2 otherwise.
std::string to_text(const Replay& replay);
/// The hash as sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

/// Throws a `FormatError` unless the file is whole, and really plays to the score that it states.
Replay read_replay(std::istream& input);
/// Reads only the rules, seed, score and hash that a file states, and so plays nothing.
Replay read_replay_heading(std::istream& input);

} // namespace game::fuse
