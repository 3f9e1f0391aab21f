#pragma once

#include "game/fuse/replay.hpp"

#include <cstdint>
#include <istream>
#include <string>

namespace game::fuse {

std::string to_text(const Replay& replay);
/// The hash as sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

/// Throws a `FormatError` unless the file is whole, and really plays to the score that it states.
Replay read_replay(std::istream& input);
/// Reads only what a file states above its garden and input, and so plays nothing.
Replay read_replay_heading(std::istream& input);

} // namespace game::fuse
