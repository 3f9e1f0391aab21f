#pragma once

// The two halves of the Race lesson: the track, and the timeline under it.

#include "demo/paint/canvas.hpp"
#include "game/race/race.hpp"

#include <vector>

namespace demo {

/// What is to be seen of the race.
struct TrackView {
    std::vector<game::Race::Lane> lanes;
    /// With the flag come a ruler and a camera that follows it.
    bool flag = true;
    bool footprints = false;
};

Color color_of(game::Race::Lane lane);

void draw_track(Canvas& canvas, const game::Race& race, const TrackView& view, Box box);

/// Draws a recent stretch of the race: when frames were due, when the refreshes came, and what
/// Updater and the timer ran then.
void draw_timeline(Canvas& canvas, const game::Race& race, Box box);

} // namespace demo
