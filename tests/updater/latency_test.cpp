// What low latency gives and costs, on simulated displays of 60 Hz.

#include "support/catch.hpp"
#include "support/throttled_loop.hpp"

namespace {

struct LateLoop : support::ThrottledLoop {
    explicit LateLoop(support::Monitor monitor = {}, std::uint64_t seed = 1)
        : ThrottledLoop{monitor, 60, seed} {
        chain.monitor.jitter_ms = 0.1;
        work_ms = 2;
        unevenness = 0.2;
        oversleep_ms = 0.3;
        source.set_low_latency(true);
    }
};

auto some_seeds() {
    return Catch::Generators::range(std::uint64_t{1}, std::uint64_t{4});
}

} // namespace

TEST_CASE("low latency reads input just before it is needed, and the game stays smooth") {
    const std::size_t queued = GENERATE(0U, 2U);
    const double queue_ms = static_cast<double>(queued) * 1000 / 60;
    LateLoop loop{{.queued = queued}, GENERATE(some_seeds())};
    loop.run(20s);
    const auto tally = loop.run(1min);
    CHECK(tally.latency_ms < queue_ms + 4.5);
    CHECK(tally.misses + tally.stutters == 0);
    CHECK(loop.game.stats().locked);

    loop.source.set_low_latency(false);
    CHECK(loop.run(10s).latency_ms > queue_ms + 16);
}

TEST_CASE("low latency learns of work that it cannot see, and forgets it once it has gone") {
    LateLoop loop{{.unseen_ms = 5}, GENERATE(some_seeds())};
    loop.run(1min);
    const auto tally = loop.run(5min);
    CHECK(tally.latency_ms < 10.5);
    CHECK(tally.misses <= 10);

    loop.chain.monitor.unseen_ms = 0;
    loop.run(10min);
    CHECK(loop.run(10s).latency_ms < 4.5);
}

TEST_CASE("low latency leaves room for rare slow frames") {
    LateLoop loop{{}, GENERATE(some_seeds())};
    loop.spike_ms = 10;
    loop.run(30s);
    const auto tally = loop.run(5min);
    CHECK(tally.latency_ms < 12.5);
    CHECK(tally.misses <= 5);
}

TEST_CASE("a game that turns heavy misses one refresh, and is quick again soon after it lightens") {
    LateLoop loop{{}, GENERATE(some_seeds())};
    loop.run(20s);
    for (int turn = 0; turn < 3; ++turn) {
        loop.work_ms = 10;
        CHECK(loop.run(5s).misses == 1);
        loop.work_ms = 2;
        loop.run(10s);
        CHECK(loop.run(1s).latency_ms < 5);
    }
}

TEST_CASE("one stall, short or long, does not end low latency for long") {
    LateLoop loop;
    loop.run(20s);
    loop.now += GENERATE(9ms, 200ms);
    loop.run(15s);
    CHECK(loop.run(1s).latency_ms < 5);
}

TEST_CASE("low latency does nothing without vsync, or with no time to spare") {
    const bool vsync = GENERATE(false, true);
    LateLoop late{{.vsync = vsync}};
    LateLoop plain{{.vsync = vsync}};
    plain.source.set_low_latency(false);
    for (LateLoop* const loop : {&late, &plain}) {
        loop->work_ms = vsync ? 15.7 : 2;
        loop->unevenness = 0;
        loop->run(1min);
    }
    CHECK(late.now == plain.now);
    CHECK(late.drawn_ms() == plain.drawn_ms());
}

TEST_CASE("a host that sleeps far longer than it was told dispatches the real time") {
    LateLoop loop;
    loop.run(20s);
    const auto lag_of_dispatch = [&] {
        updater::TimePoint dispatched;
        loop.source.request([&](updater::TimePoint now) { dispatched = now; });
        loop.source.dispatch();
        return loop.now - dispatched;
    };
    CHECK(lag_of_dispatch() > 10ms);
    CHECK(lag_of_dispatch() == 0ms);
    loop.run(20s);
    loop.oversleep_ms = 100'000;
    loop.run(1ms);
    CHECK(lag_of_dispatch() == 0ms);
}

TEST_CASE("a throttle refuses low latency where it is not told what a picture costs") {
    updater::Throttle throttle;
    throttle.set_low_latency(true);
    CHECK_THROWS_WITH(throttle.next(updater::TimePoint{}), ContainsSubstring("next(ready, now)"));
}

TEST_CASE("low latency follows a display that has become faster without saying so") {
    LateLoop loop{{}, GENERATE(some_seeds())};
    loop.run(30s);
    loop.chain.monitor.hz = GENERATE(75, 90, 144, 165);
    loop.run(10s);
    CHECK(loop.run(10s).pictures_a_second == Approx(loop.chain.monitor.hz).margin(1));
}

TEST_CASE("low latency does not hold a game at half its rate after a heavy start") {
    LateLoop loop{{}, GENERATE(some_seeds())};
    loop.work_ms = 18;
    loop.unevenness = 0.02;
    CHECK(loop.run(10s).pictures_a_second == Approx(30).margin(0.1));
    loop.work_ms = 5;
    loop.run(4s);
    CHECK(loop.run(10s).pictures_a_second == Approx(60).margin(0.1));
    CHECK(loop.run(10s).latency_ms < 8);
}

TEST_CASE("low latency follows a rate that is multiplied or divided without a word") {
    const auto [hz, swap_interval] = GENERATE(table<double, int>({{120, 1}, {240, 1}, {60, 2}}));
    LateLoop loop{{}, GENERATE(some_seeds())};
    loop.work_ms = 1;
    loop.run(30s);
    loop.chain.monitor.hz = hz;
    loop.chain.monitor.swap_interval = swap_interval;
    loop.run(15s);
    const auto tally = loop.run(10s);
    CAPTURE(hz, swap_interval);
    CHECK(tally.pictures_a_second == Approx(hz / swap_interval).margin(0.5));
    CHECK(tally.latency_ms < 0.7 * 1000 / tally.pictures_a_second);
}

TEST_CASE("low latency saves time under a limit that is the display's own rate") {
    LateLoop loop{{.hz = GENERATE(60.0, 59.94)}, GENERATE(some_seeds())};
    loop.now += 1h;
    loop.run(GENERATE(1ms, 10'000ms));
    loop.source.set_limit(60);
    loop.run(20s);
    const auto tally = loop.run(1min);
    CHECK(tally.latency_ms < 4.5);
    CHECK(tally.misses + tally.stutters == 0);
}

TEST_CASE("low latency costs no pictures under a lower limit, or in a game that barely keeps up") {
    LateLoop late{{.hz = 144}, GENERATE(some_seeds())};
    LateLoop plain{{.hz = 144}};
    plain.source.set_low_latency(false);
    const bool limited = GENERATE(false, true);
    const double work_ms = GENERATE(6.8, 7.2);
    const auto rate_of = [&](LateLoop& loop) {
        loop.run(10s);
        if (limited) {
            loop.source.set_limit(work_ms < 7 ? 60 : 90);
        } else {
            loop.work_ms = work_ms;
            loop.unevenness = 0.1;
        }
        return loop.run(1min).pictures_a_second;
    };
    CAPTURE(limited, work_ms);
    CHECK(rate_of(late) > 0.98 * rate_of(plain));
}

TEST_CASE("the misses that batched drawing inside present causes die away") {
    LateLoop loop{{.unseen_ms = 8}, GENERATE(some_seeds())};
    loop.run(10min);
    const auto tally = loop.run(20min);
    CHECK(tally.misses <= 2);
    CHECK(tally.latency_ms < 13);
}

TEST_CASE("low latency backs off where sleeps are rounded up to whole milliseconds") {
    LateLoop loop{{.hz = 144}, GENERATE(some_seeds())};
    loop.work_ms = GENERATE(1.0, 2.0, 3.0);
    loop.sleep_tick = 1ms;
    loop.run(1min);
    CHECK(loop.run(5min).misses <= 5);
}

TEST_CASE("a present that returns late does not make low latency miss the next refresh") {
    LateLoop loop{{.late_share = 0.025}, GENERATE(some_seeds())};
    loop.run(20s);
    const auto tally = loop.run(2min);
    CHECK(tally.misses + tally.stutters == 0);
}

TEST_CASE("low latency backs off from a compositor that its late pictures upset") {
    LateLoop loop{{}, GENERATE(some_seeds())};
    const auto upsets_in = [&](updater::Duration length) {
        int upsets = 0;
        for (const updater::TimePoint end = loop.now + length; loop.now < end;) {
            // Now and then, a picture with under 4 ms to spare makes the next refresh 5 ms late.
            if (loop.run(1ms).latency_ms < loop.work_ms + 4 && loop.dice.uniform() < 0.02) {
                loop.chain.shift(5ms);
                loop.run(1ms);
                loop.chain.shift(-5ms);
                ++upsets;
            }
        }
        return upsets;
    };
    CHECK(upsets_in(2min) > 0);
    CHECK(upsets_in(5min) <= 5);
    CHECK(loop.run(10s).latency_ms < 10);
}

TEST_CASE("low latency learns from a miss where each picture lasts two refreshes") {
    const auto monitor = GENERATE(support::Monitor{.unseen_ms = 18},
                                  support::Monitor{.unseen_ms = 6, .swap_interval = 2});
    LateLoop loop{monitor, GENERATE(some_seeds())};
    loop.run(2min);
    CHECK(loop.run(1min).pictures_a_second == Approx(30).margin(0.05));
    loop.chain.monitor = {};
    loop.run(4s);
    CHECK(loop.run(10s).pictures_a_second == Approx(60).margin(0.2));
}
