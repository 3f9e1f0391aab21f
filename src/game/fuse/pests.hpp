#pragma once

// Snails eat flowers, beetles chase the player, and frogs kick bombs.

#include "game/fuse/world.hpp"

namespace game::fuse {

void spawn_pest(World& world, Creature kind, Point cell);
/// Each wave is larger than the last.
updater::Script send_waves(World& world);
/// A garden's frogs are friends. Blasts spare them, and no goal asks for them to be caught.
bool is_friend(const World& world, const Pest& pest);

/// What a pest does once it is out of its burrow. It goes on from whatever state the pest is in.
updater::Script behave(World& world, Pest& pest);
/// Moves a bomb to where it has been kicked.
updater::Script slide(const World& world, Bomb& bomb);

} // namespace game::fuse
