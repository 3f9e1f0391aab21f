#pragma once

// The gardens that come with the game.

#include "game/fuse/date.hpp"
#include "game/fuse/garden.hpp"

#include <string_view>
#include <vector>

namespace game::fuse {

/// The gardens of assets/gardens, in the order in which they open.
const std::vector<Garden>& built_in_gardens();

/// Null if no built-in garden has this name.
const Garden* find_garden(std::string_view name);

/// The garden of one day, which is the same for everyone. Its name is `daily-YYYY-MM-DD`.
Garden daily_garden(Date date);

} // namespace game::fuse
