#pragma once

// The two halves of the Race lesson: the track, and the timeline under it.

#include "demo/paint/canvas.hpp"
#include "game/race/race.hpp"

#include <vector>

namespace demo {

/// What is to be seen of the race.
struct TrackView {
    std::vector<game::Race::Lane> lanes;
    /// With the flag come a ruler and a view that follows it. Without, the runners do laps.
    bool flag = true;
    /// Whether each lane has a bar for each refresh, as tall as the runner's move in it.
    bool strides = false;
};

Color color_of(game::Race::Lane lane);

/// How many pixels from the flag a runner is drawn, who is so many frames ahead of it. The scale
/// shrinks with the distance, so that no runner leaves the picture.
float offset_from_flag(double frames);

void draw_track(Canvas& canvas, const game::Race& race, const TrackView& view, Box box);

/// Draws a recent stretch of the race: when frames were due, when the refreshes came, and what
/// Updater and the timer ran then.
void draw_timeline(Canvas& canvas, const game::Race& race, Box box);

} // namespace demo
