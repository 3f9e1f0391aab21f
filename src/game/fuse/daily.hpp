#pragma once

#include "game/fuse/date.hpp"
#include "game/fuse/garden.hpp"

namespace game::fuse {

/// The garden of one day, which is the same for everyone. Its name is `daily-YYYY-MM-DD`.
Garden daily_garden(Date date);

} // namespace game::fuse
