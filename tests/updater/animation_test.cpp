// What reaches the screen, behind a swap chain. `updater-pacing-figures` prints the same measures.

#include "support/animation.hpp"
#include "support/catch.hpp"

#include <updater/updater.hpp>

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace {

using support::film;
using support::Scenario;
using support::watch;
using updater::Sync;
using Counts = std::vector<std::int64_t>;

/// A 60 fps game that has locked to a display without jitter.
struct LockedGame {
    explicit LockedGame(double display_hz = 60) : hz{display_hz} {
        source.set_clock(support::still_clock);
        source.set_sync(Sync::on);
        loop.start(60);
        for (int i = 0; i < 100; ++i) {
            wake_after({1});
        }
        REQUIRE(loop.stats().locked);
    }

    /// Takes intervals in periods of the display, and returns how many frames each one ran.
    Counts wake_after(std::initializer_list<double> intervals) {
        Counts counts;
        for (const double interval : intervals) {
            const std::int64_t before = loop.frame();
            now += support::from_ms(interval * 1000 / hz);
            source.dispatch(now);
            counts.push_back(loop.frame() - before);
        }
        return counts;
    }

    double hz;
    updater::TimePoint now;
    updater::FrameSource source;
    updater::Updater loop{source};
};

} // namespace

TEST_CASE("on every simulated screen, smoothing hardly stutters and does no harm", "[slow]") {
    const Scenario scenario = GENERATE(from_range(support::scenarios));
    const auto seed = GENERATE(as<std::uint64_t>{}, 1, 2, 3);
    const auto pictures = film(scenario, seed, 2min);
    const double raw_error_ms = watch(pictures, Sync::off).mean_error_ms;
    const support::Animation smoothed = watch(pictures, Sync::on);
    CAPTURE(scenario.name, seed);
    CHECK(smoothed.stutters_a_minute <= 2);
    CHECK(smoothed.mean_error_ms <= 1.05 * raw_error_ms);
}

TEST_CASE("behind a queue, the raw clock stutters where the screen misses nothing") {
    const auto pictures = film({.monitor = {.queued = 2}, .workload = {.slowest = 3}}, 1, 1min);
    const support::Animation raw = watch(pictures, Sync::off);
    CHECK(raw.stutters_a_minute > 50);
    CHECK(watch(pictures, Sync::on).mean_error_ms < raw.mean_error_ms / 10);
}

TEST_CASE("a heavy game that seldom fills its queue locks to the right period, and stays locked") {
    const Scenario heavy{.monitor = {.queued = 2}, .workload = {.usual = 0.85, .spread = 0.2}};
    const auto seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{41}));
    CAPTURE(seed);
    CHECK(watch(film(heavy, seed, 20s), Sync::on).locked_share > 0.99);
}

TEST_CASE("a display that switches between 60 and 120 Hz every 3 s is mostly locked") {
    const auto pictures = film({.monitor = {.hz = 120}, .other_hz = 60}, 1, 1min);
    CHECK(watch(pictures, Sync::on).locked_share > 0.75);
}

TEST_CASE("a slow frame that the queue covers does not show") {
    LockedGame game;
    CHECK(game.wake_after({2.6, 0.2, 0.2, 1, 1}) == Counts{1, 1, 1, 1, 1});
    CHECK(game.wake_after({2, 0.2, 0.8, 1, 1}) == Counts{1, 1, 1, 1, 1});
}

TEST_CASE("a slow frame that the queue cannot cover is made up once present waits again") {
    LockedGame game;
    CHECK(game.wake_after({3.5, 0.2, 0.3, 1, 1, 1, 1}) == Counts{1, 1, 1, 1, 2, 1, 1});
}

TEST_CASE("a queue that was overlooked is noticed after one stutter") {
    LockedGame game;
    CHECK(game.wake_after({2, 1, 1, 1, 1}) == Counts{1, 1, 1, 2, 1});
    CHECK(game.wake_after({2, 0.2, 0.8, 1}).front() == 2);
    CHECK(game.wake_after({2, 0.2, 0.8, 1}) == Counts{1, 1, 1, 1});
}

TEST_CASE("a heavy game that hovers one refresh behind has missed nothing") {
    LockedGame game;
    CHECK(game.wake_after({1.5, 1.5, 1, 1, 1, 1, 0.5, 0.5, 1}) == Counts(9, 1));
}

TEST_CASE("when the rate rises, early wake-ups get their time at once") {
    LockedGame game{15};
    game.hz = 60;
    game.wake_after({1, 1});
    for (int i = 0; i < 20; ++i) {
        REQUIRE(game.wake_after({1, 1, 1, 1, 1, 1}) == Counts(6, 1));
    }
}

TEST_CASE("when the rate falls, one refresh is held back, and soon made up") {
    LockedGame game;
    game.hz = 30;
    const std::int64_t before = game.loop.frame();
    CHECK(game.wake_after({1, 1, 1}) == Counts{1, 2, 2});
    game.wake_after({1, 1, 1, 1, 1, 1, 1});
    CHECK(game.loop.frame() - before == 20);
}

TEST_CASE("in a pause, extra dispatches just after a refresh never get a negative dt") {
    LockedGame game;
    game.loop.pause();
    std::vector<updater::Duration> dts;
    game.loop.on_refresh([&](const updater::Refresh& refresh) { dts.push_back(refresh.dt); });
    game.wake_after({1, 0.06, 0.03, 0.91, 1});
    CHECK(std::ranges::min(dts) >= 0ns);
}

TEST_CASE("a miss that is proved late is made up in one refresh, however many frames it owes") {
    LockedGame game;
    game.loop.set_fps(240);
    game.wake_after({1, 1, 1});
    CHECK(game.wake_after({3.5, 0.2, 0.3, 1, 1, 1}) == Counts{4, 4, 4, 4, 8, 4});
}

TEST_CASE("a heavy game behind a queue hardly stutters, on any of twenty seeds", "[slow]") {
    const Scenario heavy{.monitor = {.queued = 2}, .workload = {.usual = 0.8, .spread = 0.25}};
    const auto seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{21}));
    CHECK(watch(film(heavy, seed, 2min), Sync::on).stutters_a_minute <= 2);
}

TEST_CASE("a display that halves its rate is smoothed on its new grid") {
    const auto pictures = film({.monitor = {.hz = 120}, .other_hz = 60}, 1, 1min);
    CHECK(watch(pictures, Sync::on).mean_error_ms < watch(pictures, Sync::off).mean_error_ms / 2);
}

TEST_CASE("a game that is too slow for its display is left to its own clock") {
    const Scenario slow{.monitor = {.queued = 1}, .workload = {.usual = 1.25, .spread = 0.1}};
    CHECK(watch(film(slow, 1, 1min), Sync::on).locked_share < 0.3);
}

TEST_CASE("a host that wakes on a timer of 100 ms gets raw time") {
    LockedGame game;
    game.hz = 10;
    for (int i = 0; i < 100; ++i) {
        game.wake_after({1});
    }
    CHECK(game.wake_after({1.5, 0.5}) == Counts{9, 3});
}

TEST_CASE("what is drawn moves evenly on a noisy display whose rate is no multiple of the game's") {
    const Scenario noisy{.monitor = {.hz = 59.94, .jitter_ms = 1.5}};
    CHECK(watch(film(noisy, 1, 2min), Sync::on).mean_error_ms < 0.001);
}

TEST_CASE("a display whose clock drifts stays locked, however long it has run") {
    LockedGame game;
    int unlocked = 0;
    for (int i = 0; i < 36'000; ++i) {
        game.hz += 0.0000005;
        game.wake_after({1});
        unlocked += game.loop.stats().locked ? 0 : 1;
    }
    CHECK(unlocked == 0);
}
