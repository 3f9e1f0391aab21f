#pragma once

#include "game/fuse/world.hpp"

namespace game::fuse {

void obey(Player& player, Command command);
/// One frame of walking, and of whatever else the buttons ask for.
void update_player(World& world);
/// Takes seconds off the clock, unless that has only just happened. Returns whether it did.
bool hurt_player(World& world);

/// The cell in which a bomb would land if the player dropped one now.
Point target_cell(const World& world);

/// Holds the plants, bombs and pests inside `world.bubble` until it bursts.
updater::Script keep_bubble(World& world);

} // namespace game::fuse
