#pragma once

// The pieces that Fuse's cards are made of.

#include "demo/paint/canvas.hpp"
#include "game/fuse/goals.hpp"

#include <string>
#include <string_view>

namespace demo {

/// A box of this size in the middle of the garden.
Box centred(Vec size);

/// Draws a blank card.
void draw_card(Canvas& canvas, Box card);
void draw_heading(Canvas& canvas, Box card, std::string_view heading, Color color = palette::sun);

/// A star that has not been won is hollow, so that it does not differ by colour alone.
void draw_star(Canvas& canvas, Vec at, float size, bool won, float degrees = 0);
/// A row of three, of which the first `won` are lit.
void draw_stars(Canvas& canvas, Vec centre, float size, int won);

/// What each of a garden's stars asks for. The first asks for the goal.
std::array<std::string, game::fuse::max_stars> star_texts(const game::fuse::Garden& garden);
/// How far the player is with a condition, such as "12/30".
std::string progress_text(game::fuse::Condition condition, game::fuse::Standing now);

/// A problem with a file, across the foot of the garden.
void draw_notice(Canvas& canvas, std::string_view text);

} // namespace demo
