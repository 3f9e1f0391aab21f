#include "support/catch.hpp"
#include "support/throttled_loop.hpp"

#include <updater/throttle.hpp>

#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

namespace {

using support::ThrottledLoop;
using updater::Duration;
using updater::Sync;
using updater::Throttle;
using updater::TimePoint;
using Syncs = std::set<Sync>;

auto queues() {
    return Catch::Generators::range(std::size_t{0}, std::size_t{4});
}

auto seeds() {
    return Catch::Generators::range(std::uint64_t{1}, std::uint64_t{6});
}

/// Checks that for ten seconds the display alone sets the pace.
void check_on_vsync(ThrottledLoop& loop) {
    const auto tally = loop.run(10s);
    CHECK(tally.pictures_a_second == Approx(loop.chain.monitor.hz).margin(0.05));
    CHECK(tally.sleeps == 0);
    CHECK(tally.syncs == Syncs{Sync::on});
}

} // namespace

TEST_CASE("a vsync that works gets one picture a refresh, whatever rate was reported") {
    const auto [hz, reported] = GENERATE(table<double, double>({{60, 60},
                                                                {144, 60},
                                                                {75, 60},
                                                                {165, 144},
                                                                {59.94, 59},
                                                                {62.5, 60},
                                                                {60, 144},
                                                                {240, 60}}));
    ThrottledLoop loop{{.hz = hz, .queued = GENERATE(queues())}, reported, GENERATE(seeds())};
    CAPTURE(hz, reported, loop.chain.monitor.queued);
    loop.work_ms = 400 / hz;
    CHECK(loop.run(2s).syncs == Syncs{Sync::unknown, Sync::on});
    check_on_vsync(loop);
}

TEST_CASE("probing a vsync costs no refresh while the game leaves a third of each free") {
    ThrottledLoop loop{{.queued = GENERATE(queues())}, 60, GENERATE(seeds())};
    loop.work_ms = 11;
    loop.run(50ms);
    const TimePoint first = loop.chain.shown();
    const auto tally = loop.run(3s);
    CHECK(support::in_ms(loop.chain.shown() - first) == Approx(tally.pictures * 1000.0 / 60));
}

TEST_CASE("a misreported display is found in spite of a heavy game or much jitter") {
    const auto [work_ms, jitter_ms] = GENERATE(table<double, double>({{4.8, 0.3}, {2, 1}}));
    ThrottledLoop loop{
        {.hz = 144, .queued = GENERATE(queues()), .jitter_ms = jitter_ms}, 60, GENERATE(seeds())};
    CAPTURE(work_ms, loop.chain.monitor.queued);
    loop.work_ms = work_ms;
    loop.run(20s);
    check_on_vsync(loop);
}

TEST_CASE("the loop follows a change of mode that the platform never reports") {
    const auto [from, to] = GENERATE(table<double, double>({{60, 144}, {144, 75}, {144, 60}}));
    ThrottledLoop loop{{.hz = from, .queued = GENERATE(queues())}, 60, GENERATE(seeds())};
    CAPTURE(from, to, loop.chain.monitor.queued);
    loop.run(3s);
    loop.chain.monitor.hz = to;
    loop.run(2s);
    check_on_vsync(loop);
}

TEST_CASE("after a spell in which present does not wait, the loop is on vsync within seconds") {
    const auto [hz, reported] = GENERATE(table<double, double>({{59.94, 59}, {144, 60}}));
    const Duration spell = GENERATE(as<Duration>{}, 20ms, 200ms, 10s, 100s);
    ThrottledLoop loop{{.hz = hz, .queued = GENERATE(queues())}, reported, GENERATE(seeds())};
    CAPTURE(hz, support::in_ms(spell), loop.chain.monitor.queued);
    loop.work_ms = GENERATE(0.5, 3.0);
    loop.run(3s);
    loop.chain.monitor.vsync = false;
    loop.run(spell);
    loop.chain.monitor.vsync = true;
    loop.run(9s);
    check_on_vsync(loop);
}

TEST_CASE("without vsync, a steady loop stays within a tenth of the reported rate, and sleeps") {
    ThrottledLoop loop{{.vsync = false}, 60, GENERATE(seeds())};
    loop.work_ms = GENERATE(0.1, 1.0, 3.0, 7.0, 12.0);
    CAPTURE(loop.work_ms);
    CHECK(loop.run(4s).pictures_a_second == Approx(60).margin(6));
    for (int i = 0; i < 15; ++i) {
        const auto tally = loop.run(4s);
        REQUIRE(tally.pictures_a_second == Approx(60).margin(6));
        REQUIRE(tally.sleeps > tally.pictures * 3 / 4);
        REQUIRE(tally.syncs == Syncs{Sync::off});
    }
}

TEST_CASE("an uneven busy loop is never taken for a display") {
    ThrottledLoop loop{{.vsync = false, .jitter_ms = 0}, 60, GENERATE(seeds())};
    loop.work_ms = GENERATE(3.0, 8.0);
    loop.unevenness = GENERATE(0.1, 0.3, 0.9);
    loop.oversleep_ms = GENERATE(0.05, 1.0);
    CAPTURE(loop.work_ms, loop.unevenness, loop.oversleep_ms);
    const auto tally = loop.run(2min);
    CHECK(tally.pictures_a_second == Approx(60).margin(6));
    CHECK(tally.syncs == Syncs{Sync::unknown, Sync::off});
}

TEST_CASE("when vsync stops working, the loop is held to the reported rate") {
    ThrottledLoop loop{{.hz = GENERATE(60.0, 144.0), .queued = GENERATE(queues())}, 60};
    loop.run(3s);
    loop.chain.monitor.vsync = false;
    loop.run(200ms);
    const auto tally = loop.run(10s);
    CHECK(tally.pictures_a_second == Approx(60).margin(6));
    CHECK(tally.syncs == Syncs{Sync::off});
}

TEST_CASE("with vsync not asked for, the limit or else the reported rate is kept exactly") {
    ThrottledLoop loop{{.vsync = false}, 60};
    loop.source.set_display(support::from_ms(1000.0 / 60), false);
    CHECK(loop.run(1ms).syncs == Syncs{Sync::off});
    for (const int limit : {90, 30, 200}) {
        loop.source.set_limit(limit);
        CHECK(loop.run(10s).pictures_a_second == Approx(limit).margin(0.2));
    }
    loop.source.set_limit(std::nullopt);
    const auto tally = loop.run(10s);
    CHECK(tally.pictures_a_second == Approx(60).margin(0.2));
    CHECK(tally.syncs == Syncs{Sync::off});
}

TEST_CASE("a limit below the display's rate is kept") {
    const auto [hz, limit] =
        GENERATE(table<double, int>({{60, 20}, {60, 30}, {60, 45}, {144, 60}, {144, 90}}));
    ThrottledLoop loop{{.hz = hz, .queued = GENERATE(queues())}, 60};
    CAPTURE(hz, limit, loop.chain.monitor.queued);
    loop.run(GENERATE(as<Duration>{}, 1ms, 3s));
    loop.source.set_limit(limit);
    CHECK(loop.run(20s).pictures_a_second == Approx(limit).margin(0.2));
}

TEST_CASE("a limit above the display's rate leaves the pace to vsync") {
    const auto [hz, limit] = GENERATE(table<double, int>({{60, 90}, {60, 200}, {144, 200}}));
    ThrottledLoop loop{{.hz = hz, .queued = GENERATE(queues())}, 60, GENERATE(seeds())};
    CAPTURE(hz, limit, loop.chain.monitor.queued);
    loop.source.set_limit(limit);
    loop.run(3s);
    check_on_vsync(loop);
}

TEST_CASE("where vsync does not work, a limit takes the place of the reported rate") {
    const int limit = GENERATE(30, 90, 200);
    ThrottledLoop loop{{.vsync = false}, 60};
    loop.source.set_limit(limit);
    const auto tally = loop.run(20s);
    CHECK(tally.pictures_a_second == Approx(limit).margin(0.2));
    CHECK_FALSE(tally.syncs.contains(Sync::on));
}

TEST_CASE("lifting a limit finds the vsync that it hid") {
    ThrottledLoop loop{{.hz = 144, .queued = GENERATE(queues())}, 60};
    loop.source.set_limit(30);
    loop.run(5min);
    loop.source.set_limit(std::nullopt);
    loop.run(2s);
    check_on_vsync(loop);
}

TEST_CASE("a game that is too slow for its display is probed ever less often") {
    ThrottledLoop loop{{.queued = 2}, 60};
    loop.work_ms = 20;
    CHECK(loop.run(10min).syncs == Syncs{Sync::unknown});
    CHECK(loop.run(10min).sleeps <= 30);
}

TEST_CASE("only a change of display makes the throttle start again") {
    ThrottledLoop loop{{}, 60};
    loop.run(3s);
    loop.source.set_display(support::from_ms(1000.0 / 60), true);
    CHECK(loop.run(1ms).syncs == Syncs{Sync::on});
    loop.source.set_display(10ms, true);
    CHECK(loop.run(1ms).syncs == Syncs{Sync::unknown});
}

TEST_CASE("a spell without vsync, as in a hidden window, does not make the throttle start again") {
    ThrottledLoop loop{{.hz = 144}, 60};
    loop.run(3s);
    loop.chain.monitor.vsync = false;
    loop.source.set_display(support::from_ms(1000.0 / 60), false);
    CHECK(loop.run(10s).pictures_a_second == Approx(60).margin(0.2));
    loop.chain.monitor.vsync = true;
    loop.source.set_display(support::from_ms(1000.0 / 60), true);
    loop.run(1ms);
    check_on_vsync(loop);
}

TEST_CASE("a period that the platform does not know is taken as 60 Hz") {
    ThrottledLoop loop{{.vsync = false}, 144};
    loop.source.set_display(GENERATE(as<Duration>{}, 0ms, -1ms), false);
    CHECK(loop.run(10s).pictures_a_second == Approx(60).margin(0.2));
}

TEST_CASE("no burst follows a stall, and no long sleep follows a clock that jumps back") {
    Throttle throttle;
    throttle.set_display(10ms, false);
    const TimePoint start{1h};
    CHECK(throttle.next(start) == start);
    CHECK(throttle.next(start + 1ms) == start + 10ms);
    CHECK(throttle.next(start + 5s) == start + 5s);
    CHECK(throttle.next(start + 5001ms) == start + 5010ms);
    CHECK(throttle.next(start) == start + 10ms);
}

TEST_CASE("a game that was too slow for minutes finds vsync as soon as it keeps up") {
    ThrottledLoop loop{{.queued = 2}, 60};
    loop.work_ms = 20;
    loop.run(6min);
    loop.work_ms = 3;
    loop.run(3s);
    check_on_vsync(loop);
}

TEST_CASE("probes grow rare while they find no vsync, as behind a mailbox that never waits") {
    ThrottledLoop loop{{.vsync = false}, GENERATE(60.0, 144.0)};
    loop.run(10min);
    const auto tally = loop.run(10min);
    CHECK(tally.pictures - tally.sleeps < 40); // The pictures of one probe run free.
}

TEST_CASE("a swap interval of 2 shows every picture for two refreshes") {
    ThrottledLoop loop{{.queued = GENERATE(queues()), .swap_interval = 2}, 60, GENERATE(seeds())};
    loop.run(5s);
    const auto tally = loop.run(1min);
    CHECK(tally.pictures_a_second == Approx(30).margin(0.01));
    CHECK(tally.misses + tally.stutters == 0);
    CHECK(tally.syncs == Syncs{Sync::on});
}

TEST_CASE("on a variable display, a game that is steadily a little slow does not jump") {
    const std::size_t queued = GENERATE(0U, 1U);
    const std::uint64_t seed = GENERATE(seeds());
    const auto stutters = [&](bool smoothing) {
        ThrottledLoop loop{
            {.hz = 120, .queued = queued, .jitter_ms = 0.05, .variable = true}, 120, seed};
        loop.game.set_smoothing(smoothing);
        loop.unevenness = 0.04;
        loop.run(3s);
        int count = 0;
        for (const double work_ms : {9.0, 6.0, 8.6, 6.0, 10.0, 9.5, 6.0}) {
            loop.work_ms = work_ms;
            loop.run(50ms); // No loop can hide the change itself.
            count += loop.run(work_ms > 9.2 ? 20s : 2s).stutters;
        }
        return count;
    };
    CHECK(stutters(true) <= stutters(false));
}

TEST_CASE("a busy loop that skips very short sleeps is not taken for a display") {
    ThrottledLoop loop{{.vsync = false, .jitter_ms = 0}, 60};
    loop.work_ms = GENERATE(0.3, 2.0);
    loop.shortest_sleep = 400us;
    CHECK(loop.run(1min).pictures_a_second == Approx(60).margin(6));
}

TEST_CASE("a host that presents five times a second is never delayed by a probe") {
    ThrottledLoop loop{{}, 60};
    loop.work_ms = 200;
    CHECK(loop.run(5min).sleeps == 0);
}

TEST_CASE("a vsync that returns after hours is still found", "[slow]") {
    ThrottledLoop loop{{.vsync = false}, 60};
    loop.run(3h);
    loop.chain.monitor.vsync = true;
    CHECK(loop.run(20min).syncs.contains(Sync::on));
}

TEST_CASE("a heavy and uneven busy loop does not pass for a display by luck", "[slow]") {
    ThrottledLoop loop{{.vsync = false, .jitter_ms = 0},
                       60,
                       GENERATE(range(std::uint64_t{1}, std::uint64_t{200}))};
    loop.work_ms = 13;
    loop.unevenness = 0.6;
    loop.oversleep_ms = 0.05;
    CHECK_FALSE(loop.run(20s).syncs.contains(Sync::on));
}

TEST_CASE("on a variable display, one slow frame does not release the time that has crept up") {
    const int slow_one = GENERATE(range(10, 40));
    updater::FrameSource source;
    source.set_clock([] { return TimePoint{}; });
    source.set_sync(Sync::on);
    updater::Updater loop{source};
    updater::Duration longest{};
    loop.on_refresh(
        [&](const updater::Refresh& refresh) { longest = std::max(longest, refresh.dt); });
    loop.start(60);
    updater::TimePoint now;
    for (int refresh = -300; refresh < 200; ++refresh) {
        source.dispatch(now += refresh < 0 ? 16'666'667ns : refresh == slow_one ? 28ms : 18ms);
    }
    CAPTURE(slow_one);
    CHECK(longest / 1.0ms < 35);
}

TEST_CASE("a host that skips sleeps of under 1 ms is not taken for a display") {
    ThrottledLoop loop{{.vsync = false, .jitter_ms = 0}, 60};
    loop.work_ms = GENERATE(1.0, 3.0, 5.0);
    loop.shortest_sleep = 1ms;
    const auto tally = loop.run(1min);
    CHECK(tally.pictures_a_second == Approx(60).margin(6));
    CHECK(tally.syncs == Syncs{Sync::unknown, Sync::off});
}

TEST_CASE("a limit is not taken for vsync, however little time it leaves") {
    ThrottledLoop loop{{.vsync = false, .jitter_ms = 0}, 60};
    loop.source.set_limit(60);
    loop.oversleep_ms = 0.1;
    loop.work_ms = GENERATE(range(12.0, 16.6, 0.5));
    CAPTURE(loop.work_ms);
    const auto tally = loop.run(1min);
    CHECK(!tally.syncs.contains(Sync::on));
    CHECK(tally.pictures_a_second == Approx(60).margin(1));
}
