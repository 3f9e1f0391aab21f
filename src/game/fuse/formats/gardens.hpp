#pragma once

// The gardens that come with the game.

#include "game/fuse/garden.hpp"

#include <vector>

namespace game::fuse {

/// The gardens of assets/gardens, in the order in which they open.
const std::vector<Garden>& built_in_gardens();

} // namespace game::fuse
