#pragma once

#include "demo/fuse/field/match.hpp"
#include "demo/paint/canvas.hpp"

namespace demo {

/// The part of the page that holds the lawn, with the sky and the border around it.
constexpr Box field_box{16, 88, 1248, 576};

struct FieldStyle {
    /// Whether flash and shake are reduced.
    bool calm = false;
    /// Whether to show the target cell, and what a bomb there would do.
    bool aiming = false;
    /// Whether to show the line in the sky, which a card would half cover.
    bool headline = true;
    /// Whether to show the marks that say where to drop bombs.
    bool marks = true;
    /// Words for the corner of the sky, and words to go beside the player.
    std::string_view status{};
    std::string_view remark{};
};

/// Where a position in the round is drawn.
Vec on_page(game::Point position);

/// Draws the garden and all that is in it.
void draw_field(Canvas& canvas, const Match& match, FieldStyle style);

/// Draws a small, still picture of a garden as it begins, which fills `box`.
void draw_thumbnail(Canvas& canvas, const game::fuse::Garden& garden, Box box);

} // namespace demo
