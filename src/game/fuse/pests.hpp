#pragma once

#include "game/fuse/world.hpp"

namespace game::fuse {

/// Snails eat flowers, beetles chase the player, and frogs kick bombs.
void spawn_pest(World& world, Pest::Kind kind, Point cell);
/// Each wave is one pest larger than the last.
updater::Script send_waves(World& world);

} // namespace game::fuse
