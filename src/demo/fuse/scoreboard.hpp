#pragma once

#include "demo/paint/canvas.hpp"
#include "game/fuse/world.hpp"

namespace demo {

/// The bar above the garden: score, time, bombs, and the two meters.
void draw_scoreboard(Canvas& canvas, const game::fuse::World& world, int best);

} // namespace demo
