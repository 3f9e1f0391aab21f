#pragma once

// What Fuse shows above the garden, behind its menus. `age` is in frames since the card came up.

#include "demo/paint/canvas.hpp"
#include "game/fuse/world.hpp"

#include <string_view>

namespace demo {

void draw_title_banner(Canvas& canvas, int best);
void draw_card(Canvas& canvas, Box card, std::string_view heading);
void draw_title_card(Canvas& canvas, Box card, float age);
void draw_how_to_card(Canvas& canvas, Box card, float age);
void draw_pause_card(Canvas& canvas, Box card, float age);
void draw_results_card(Canvas& canvas, Box card, const game::fuse::World& world,
                       std::string_view verdict, float age);
/// A problem with a file, across the foot of the garden.
void draw_notice(Canvas& canvas, std::string_view text);

} // namespace demo
