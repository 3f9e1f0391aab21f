#pragma once

#include "game/fuse/controls.hpp"
#include "game/fuse/date.hpp"
#include "game/fuse/garden.hpp"

#include <cstdint>
#include <optional>

namespace game::fuse {

/// All that decides a round, and what it came to.
struct Replay {
    std::uint32_t seed = 0;
    int score = 0;
    std::uint64_t hash = 0;
    Input::Record input{};
    /// The version of the rules that it was played by.
    int rules = 1;
    /// A whole copy of the garden, so that no later change to it harms the replay. It is empty
    /// for Score attack.
    std::optional<Garden> garden{};
    int stars = 0;
    /// The day on which it was played. Whoever saves the round sets this.
    std::optional<Date> date{};

    friend bool operator==(const Replay&, const Replay&) = default;
};

} // namespace game::fuse
