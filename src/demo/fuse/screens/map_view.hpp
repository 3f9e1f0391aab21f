#pragma once

#include "demo/paint/canvas.hpp"
#include "game/fuse/formats/progress.hpp"

#include <cstddef>
#include <optional>

namespace demo {

struct MapCursor {
    std::size_t selected = 0;
    /// How far along the path the walker is. Each whole number is a garden.
    float walker = 0;
    /// In frames, for what sways and blinks.
    float time = 0;
};

/// Draws the path with a stop for each built-in garden, and under it a card for the selected one.
void draw_map(Canvas& canvas, const game::fuse::Progress& progress, MapCursor cursor);

/// The garden whose stop is at this point of the page.
std::optional<std::size_t> map_stop_at(Vec at);

} // namespace demo
