#pragma once

#include "demo/fuse/match.hpp"
#include "demo/paint/canvas.hpp"

namespace demo {

constexpr Box field_box{16, 88, 1248, 576};

/// What is left of a timer that was set for `frames`, from 1 to 0.
float part_left(const game::fuse::World& world, updater::Handle timer, int frames);

/// The garden and all that is in it. `calm` reduces flash and shake.
void draw_field(Canvas& canvas, const Match& match, bool calm);

} // namespace demo
