#pragma once

#include "game/fuse/world.hpp"

#include <optional>

namespace game::fuse {

struct Forecast {
    Chain chain;
    /// The cells that the chain will have reached.
    Grid<bool> reached;
};

/// What the oldest bomb would set off if nothing moved or grew, with one more bomb in `extra_cell`.
Forecast forecast(const World& world, std::optional<Point> extra_cell = {});

} // namespace game::fuse
