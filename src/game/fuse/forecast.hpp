#pragma once

#include "game/fuse/world.hpp"

#include <optional>
#include <vector>

namespace game::fuse {

struct Forecast {
    /// The chain that the extra bomb would be part of. Without one, the chain that will score most.
    Chain chain{};
    /// Every chain that is still to score, and what they will add to the score together.
    std::vector<Chain> chains{};
    int points = 0;
    /// What `World::frames_left` will be when a blast next reaches each cell, or 0 if none will.
    Grid<int> reached_at{};
    /// The kicks that frogs will give.
    std::vector<Happening> kicks{};
    /// How far ahead it had to look.
    std::int64_t frames = 0;
};

/// What will happen until nothing burns any more, if the player does nothing but drop one more
/// bomb in `extra_cell`. That bomb is left out if it cannot be dropped.
///
/// It plays a copy of the world forward by the game's own code, so it allows for fuses, bubbles,
/// running chains, regrowth, snails, frogs and the clock. It leaves out what depends on where the
/// player goes: beetles, new waves, and the penalty for being hurt.
Forecast forecast(const World& world, std::optional<Point> extra_cell = {});

/// A gap is a free cell among those that blasts reach, from which a bomb would carry them on to a
/// bed that they miss. This returns the gap nearest to `to`, unless marks count and one has a mark.
std::optional<Point> nearest_gap(const World& world, const Grid<int>& reached_at, Point to,
                                 bool marks_count);
/// Where the last chain could have gone on, once all has burnt out in a garden that is not won.
std::optional<Point> missed_gap(const World& world);

} // namespace game::fuse
