#pragma once

// Flowers, bombs, and how one blast leads to the next.

#include "game/fuse/world.hpp"

namespace game::fuse {

void plant_beds(World& world);
/// It grows back by itself.
void uproot(Plot& plot);
/// Does nothing if all bombs are out, or if the cell has one.
void drop_bomb(World& world, Point cell);
/// Scores the chain as it stands, and forgets it.
void settle(World& world, const Chain& chain);

} // namespace game::fuse
