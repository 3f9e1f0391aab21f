// Refreshes that move to a new grid, as a compositor's do.

#include "support/catch.hpp"
#include "support/throttled_loop.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <set>

using namespace updater;

namespace {

auto ten_seeds() {
    return Catch::Generators::range(std::uint64_t{1}, std::uint64_t{11});
}

} // namespace

TEST_CASE("when a compositor's refreshes shift, the lock holds") {
    support::ThrottledLoop loop{{.queued = GENERATE(0U, 1U), .late_share = 0.025}, 60};
    const double direction = GENERATE(1, -1);
    loop.work_ms = 2;
    loop.run(10s);
    constexpr int shifts = 200;
    int other_stutters = 0;
    int locks_lost = 0;
    for (int shift = 0; shift < shifts; ++shift) {
        loop.chain.shift(support::from_ms(direction * (3 + 10 * loop.dice.uniform())));
        loop.run(1ms); // No loop can hide the shift itself.
        other_stutters += loop.run(700ms).stutters;
        locks_lost += loop.game.stats().locked ? 0 : 1;
        const auto tally = loop.run(4300ms);
        other_stutters += tally.stutters;
        REQUIRE(tally.syncs == std::set{Sync::on});
    }
    CAPTURE(loop.chain.monitor.queued, direction);
    // An early refresh looks like an extra wake-up at first, so the game takes one short step.
    CHECK(other_stutters <= (direction < 0 ? shifts : shifts / 10));
    CHECK(locks_lost <= shifts / 50);
}

TEST_CASE("a compositor that is late, and then starts a new grid at once, adds no third stutter") {
    support::ThrottledLoop loop{{}, 60, GENERATE(ten_seeds())};
    loop.work_ms = 1;
    loop.run(10s);
    for (int shift = 0; shift < 10; ++shift) {
        loop.chain.shift(support::from_ms(6 + 5 * loop.dice.uniform()));
        loop.run(1ms);
        loop.chain.shift(-14ms);
        loop.run(1ms);
        REQUIRE(loop.run(3s).stutters == 0);
    }
}
