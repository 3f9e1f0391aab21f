#pragma once

#include "demo/fuse/match.hpp"
#include "demo/paint/canvas.hpp"

namespace demo {

constexpr Box field_box{16, 88, 1248, 576};

/// The garden and all that is in it. `calm` reduces flash and shake.
void draw_field(Canvas& canvas, const Match& match, bool calm);

} // namespace demo
