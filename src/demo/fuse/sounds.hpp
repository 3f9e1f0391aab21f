#pragma once

#include "game/fuse/world.hpp"

#include <cstdint>
#include <vector>

namespace demo {

constexpr int sample_rate = 44'100;
/// A chain's pitch rises for this many links, and then stays.
constexpr int highest_link = 16;

/// The sound of a happening, as mono samples; empty for a silent one.
std::vector<std::int16_t> synthesise(game::fuse::Happening::Kind kind, int link);

} // namespace demo
