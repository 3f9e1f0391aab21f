#include "game/stress/stress.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>

using game::Stress;

TEST_CASE("a bomb removes tens of thousands of functions in one frame, and they come back") {
    support::Rig rig;
    Stress stress{rig.loop, 1, 100'000};
    const std::size_t full = rig.loop.size();
    stress.drop_bomb({});
    rig.refresh();
    CHECK(stress.last_blast()->removed > 20'000);
    CHECK(rig.loop.size() == full - stress.last_blast()->removed);
    rig.refresh(300);
    CHECK(rig.loop.size() == full);
}

TEST_CASE("particles stay in the field, and their count within its limits") {
    support::Rig rig;
    Stress stress{rig.loop, 1, 5000};
    stress.drop_bomb({});
    rig.refresh();
    stress.set_count(1);
    stress.drop_bomb(Stress::size - game::Point{1, 1});
    rig.seconds(10);
    CHECK(stress.alive() == Stress::fewest);
    CHECK(std::ranges::all_of(stress.particles(), [](const Stress::Particle& particle) {
        const game::Point at = particle.pixel();
        return at.x >= 0 && at.y >= 0 && at.x < Stress::size.x && at.y < Stress::size.y;
    }));
}
