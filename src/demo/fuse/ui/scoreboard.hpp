#pragma once

// The bar above the garden.

#include "demo/paint/canvas.hpp"
#include "game/fuse/formats/progress.hpp"
#include "game/fuse/world.hpp"

namespace demo {

constexpr Box head_box{16, 10, 1248, 68};

/// During a round it has the goals, score, time, bombs and meters. `best` is for Score attack.
void draw_scoreboard(Canvas& canvas, const game::fuse::World& world, int best);

/// In the menus it has the tabs that lead to the lessons, and what the player has won.
void draw_banner(Canvas& canvas, const game::fuse::Progress& progress, int best);

} // namespace demo
