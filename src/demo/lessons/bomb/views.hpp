#pragma once

// The two halves of the Bomb lesson: the lawn, and the lists under it.

#include "demo/lessons/bomb/playback.hpp"
#include "demo/paint/canvas.hpp"

namespace demo {

/// Draws the actors as they live. One that has been skipped or run twice is marked.
void draw_live_lawn(Canvas& canvas, const game::Lawn& scene, Instant instant, Box box);
/// Draws the actors of one list, frozen in the frame of a blast, with a light on the one whose turn
/// it is.
void draw_frozen_lawn(Canvas& canvas, const Playback& playback, game::bomb::ListKind list, Box box);

/// Draws an actor standing still, to fit a square of this size.
void draw_portrait(Canvas& canvas, const game::bomb::Actor& actor, Vec at, float size, bool hurt);

// Each kind of harm has a colour, and the lists name it in words too.
constexpr Color skipped_color = palette::sun;
constexpr Color twice_color = palette::plum;

/// Returns the place of a list that has `index` others above it.
Box list_box(Box box, std::size_t index);

/// Draws the playback's lists one above another. Of several, the one `in_use` is picked out.
void draw_lists(Canvas& canvas, const Playback& playback, game::bomb::ListKind in_use, Box box);

} // namespace demo
