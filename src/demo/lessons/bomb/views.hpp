#pragma once

// The two halves of the Bomb lesson: the lawn, and the lists under it.

#include "demo/lessons/bomb/playback.hpp"
#include "demo/paint/canvas.hpp"

#include <optional>

namespace demo {

/// Draws the actors as they live. One that has been skipped or run twice is marked.
void draw_live_lawn(Canvas& canvas, const game::Lawn& scene, Instant instant, Box box);
/// Draws the actors frozen in the frame of a blast, with a light on each that is being called.
void draw_frozen_lawn(Canvas& canvas, const Playback& playback, Box box);

/// Draws an actor standing still, to fit a square of this size.
void draw_portrait(Canvas& canvas, const game::bomb::Actor& actor, Vec at, float size, bool hurt);

// Each kind of harm has a colour, and is always named in words or figures too.
constexpr Color skipped_color = palette::sun;
constexpr Color twice_color = palette::plum;

std::string_view name_of(game::bomb::ListKind list);

/// Draws the three lists one above another, at the playback's step. The list that the scene is
/// running on, if it is running, is picked out.
void draw_lists(Canvas& canvas, const Playback& playback,
                std::optional<game::bomb::ListKind> in_use, Box box);
/// Draws the three lists as they stand before any blast.
void draw_lists(Canvas& canvas, const game::Lawn& scene, Box box);

/// Returns the list that is drawn at `at`.
std::optional<game::bomb::ListKind> list_at(Box box, Vec at);

} // namespace demo
