#pragma once

// The layers of the field, from the bottom to the top.

#include "demo/fuse/field/shot.hpp"

namespace demo::field {

/// All that stays still for a whole round. It is painted once, and then kept as one picture.
void draw_backdrop(const Shot& shot);
/// The cells that the burning fuses will reach, and those that one more bomb would add.
void draw_forecast(const Shot& shot);
/// The ground on which each bomb will hurt the player, and how soon.
void draw_danger(const Shot& shot);
/// The plants and the pickups.
void draw_plants(const Shot& shot);
/// The target cell, the bombs, the creatures and the player.
void draw_actors(const Shot& shot);
/// The bubble and slow motion.
void draw_powers(const Shot& shot);
/// Fire, smoke and confetti.
void draw_effects(const Shot& shot);
/// The words and numbers.
void draw_labels(const Shot& shot);

// The layers are made of these.

/// Draws what lies behind the lawn: the sky, the fence and the verge.
void draw_horizon(Canvas& canvas, game::fuse::Look look);
/// Draws the bushes and lanterns, which overhang the lawn's sides.
void draw_border(Canvas& canvas, game::fuse::Look look);

/// Tints the edges of the view, and fades towards the middle.
void draw_rim(Canvas& canvas, Color color);

} // namespace demo::field
