// Refreshes that move to a new grid: a compositor's, which are smoothed, and a limiter's, which are
// not.

#include "support/catch.hpp"
#include "support/throttled_loop.hpp"

#include <updater/updater.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

using namespace updater;

namespace {

auto ten_seeds() {
    return Catch::Generators::range(std::uint64_t{1}, std::uint64_t{11});
}

/// A game without vsync under a frame limiter, on made-up time.
struct LimitedGame {
    LimitedGame(int hz, std::uint64_t seed) : period{Duration{1s} / hz}, dice{seed} {
        source.set_clock([this] { return now; }, [this](TimePoint wake) { now = wake; });
        loop.on_refresh([this](const Refresh& refresh) { dt = refresh.dt; });
        loop.start(60);
    }

    /// Returns how many steps were off by a quarter of the time that had really passed. One picture
    /// in a hundred takes 1.2 to 1.8 periods.
    template <class Show>
    int stutters_in(Duration length, Show show) {
        int stutters = 0;
        for (const TimePoint end = now + length; now < end; ++pictures) {
            const Duration passed = now - std::exchange(last_dispatch, now);
            source.dispatch();
            stutters += abs(dt - passed) > passed / 4 ? 1 : 0;
            const double cost = dice.uniform() < 0.01 ? 1.2 + 0.6 * dice.uniform() : 0.2;
            now += support::from_ms(cost * support::in_ms(period));
            show();
        }
        return stutters;
    }

    /// Sleeps until a period after its last return, as SFML's limiter does.
    void limit() {
        const Duration oversleep = support::from_ms(0.2 * dice.uniform());
        now = last_return = std::max(now, last_return + period + oversleep);
    }

    Duration period;
    support::Dice dice;
    TimePoint now;
    TimePoint last_dispatch;
    TimePoint last_return;
    Duration dt{};
    int pictures = 0;
    FrameSource source;
    Updater loop{source};
};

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

TEST_CASE("a limiter inside present is found out, and keeps its own rate") {
    const int hz = GENERATE(60, 144);
    LimitedGame game{hz, GENERATE(ten_seeds())};
    Throttle throttle;
    const bool has_own_throttle = GENERATE(false, true);
    const auto show = [&] {
        if (has_own_throttle) {
            game.limit();
            game.now = throttle.next(game.now);
            game.source.set_sync(throttle.sync());
        } else {
            game.source.present([&] { game.limit(); });
        }
    };
    CAPTURE(hz, has_own_throttle);
    CHECK(game.stutters_in(1min, show) <= 3);
    CHECK(game.stutters_in(2min, show) == 0);
    CHECK(game.source.sync() == Sync::off);
    CHECK(game.pictures == Approx(180 * hz).epsilon(0.03));
}

TEST_CASE("when a game gives up its limiter for vsync, it is smoothed again") {
    LimitedGame game{60, GENERATE(ten_seeds())};
    game.stutters_in(1min, [&] { game.source.present([&] { game.limit(); }); });
    support::SwapChain screen{{}, 1};
    game.stutters_in(30s,
                     [&] { game.source.present([&] { game.now = screen.present(game.now); }); });
    CHECK(game.source.sync() == Sync::on);
}

TEST_CASE("a limiter after present is not taken for vsync, though it keeps its grid") {
    const int hz = GENERATE(60, 144);
    LimitedGame game{hz, GENERATE(ten_seeds())};
    game.source.set_display(game.period, true);
    TimePoint deadline;
    const auto show = [&] {
        game.source.present([&] { game.now += 300us; });
        game.now = std::max(game.now, deadline += game.period);
    };
    CHECK(game.stutters_in(1min, show) == 0);
    CHECK(game.pictures == Approx(60 * hz).epsilon(0.02));
}

TEST_CASE("slow pictures do not make a display pass for a limiter") {
    LimitedGame game{60, GENERATE(ten_seeds())};
    support::SwapChain screen{{.queued = GENERATE(0U, 1U, 2U)}, 1};
    const auto show = [&] { game.source.present([&] { game.now = screen.present(game.now); }); };
    game.stutters_in(5s, show);
    game.stutters_in(2min, [&] {
        show();
        REQUIRE(game.source.sync() == Sync::on);
    });
}

TEST_CASE("slow stretches do not make a variable display pass for a limiter") {
    support::ThrottledLoop loop{
        {.hz = 144, .jitter_ms = 0.05, .variable = true}, 144, GENERATE(ten_seeds())};
    loop.unevenness = 0.03;
    loop.run(3s);
    for (int stretch = 0; stretch < 20; ++stretch) {
        loop.work_ms = stretch % 2 == 0 ? 8 + 2 * loop.dice.uniform() : 4;
        REQUIRE(loop.run(2s).syncs == std::set{Sync::on});
    }
}

TEST_CASE("a slightly different period is not taken for one shift after another") {
    support::ThrottledLoop loop{{}, 60, GENERATE(ten_seeds())};
    loop.run(30s);
    loop.chain.monitor.hz = GENERATE(59.5, 59.8, 60.2, 60.5);
    loop.run(5s);
    CAPTURE(loop.chain.monitor.hz);
    CHECK(1.0s / loop.game.stats().refresh_period == Approx(loop.chain.monitor.hz).margin(0.03));
}
