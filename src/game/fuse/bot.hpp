#pragma once

#include "game/fuse/round.hpp"
#include "game/random.hpp"

#include <cstdint>
#include <optional>

namespace game::fuse {

/// Returns the buttons that walk in the direction `way`.
Buttons walking(Point way);

/// Plays a round through its input queue, as a person would, until that round is over.
class Bot {
public:
    Bot(Round& round, std::uint32_t seed);

private:
    Buttons aim_for_chains();
    std::optional<Point> choose_cell() const;
    Point steer() const;
    int danger_at(Point position) const;

    const World& world_;
    Random random_;
    Buttons down_;
    std::optional<Point> goal_;
    updater::MemberScope scope_;
};

} // namespace game::fuse
