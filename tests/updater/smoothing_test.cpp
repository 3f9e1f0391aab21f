#include "support/catch.hpp"
#include "support/displays.hpp"
#include "support/still_clock.hpp"

#include <updater/updater.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <vector>

namespace {

using support::Timing;
using updater::Duration;
using CountsSeen = std::set<std::int64_t>;

double ms(Duration duration) {
    return std::chrono::duration<double, std::milli>{duration}.count();
}

/// An updater on a simulated display, at time zero.
struct Game {
    Game(int fps, Timing timing, int seed = 1, bool smoothing = true)
        : display{timing, static_cast<std::uint64_t>(seed)},
          loop{source, {.smoothing = smoothing}} {
        source.set_clock(support::still_clock);
        source.set_sync(updater::Sync::on);
        loop.start(fps);
        refresh();
    }

    /// These return how many frames each refresh ran.
    std::int64_t wake_at(updater::TimePoint now) {
        const std::int64_t before = loop.frame();
        source.dispatch(now);
        return loop.frame() - before;
    }

    std::int64_t refresh() { return wake_at(display.wait()); }

    std::vector<std::int64_t> play(Duration length) {
        std::vector<std::int64_t> counts;
        for (const auto end = display.shown() + length - 1ms; display.shown() < end;) {
            counts.push_back(refresh());
        }
        return counts;
    }

    /// The different numbers of frames that refreshes ran.
    CountsSeen cadence(Duration length) {
        const auto counts = play(length);
        return {counts.begin(), counts.end()};
    }

    /// The different numbers of refreshes for which frames were shown.
    CountsSeen holds(Duration length) {
        CountsSeen seen;
        while (refresh() == 0) {
        }
        std::int64_t held = 0;
        for (const std::int64_t count : play(length)) {
            ++held;
            if (count > 0) {
                seen.insert(held);
                held = 0;
            }
        }
        return seen;
    }

    /// The game time that is drawn.
    double drawn_ms() const {
        const double frames = static_cast<double>(loop.frame()) - 1 + loop.alpha();
        return frames * 1000 / loop.fps().per_second();
    }

    double ahead_ms() const { return drawn_ms() - ms(loop.elapsed() - loop.stats().dropped); }

    /// The most that a step of the drawn time differs from the display's own.
    double worst_step_ms(int refreshes) {
        double worst = 0;
        while (refreshes-- > 0) {
            const double drawn = drawn_ms();
            const auto shown = display.shown();
            refresh();
            worst = std::max(worst, std::abs(drawn_ms() - drawn - ms(display.shown() - shown)));
        }
        return worst;
    }

    bool locked() const { return loop.stats().locked; }
    double detected_hz() const { return 1000 / ms(loop.stats().refresh_period); }

    support::Display display;
    updater::FrameSource source;
    updater::Updater loop;
};

/// A game that has had the two seconds that smoothing may take to settle.
struct SettledGame : Game {
    SettledGame(int fps, Timing timing, int seed = 1) : Game{fps, timing, seed} { play(2s); }
};

CountsSeen floor_and_ceiling(double ideal) {
    return {std::llround(std::floor(ideal)), std::llround(std::ceil(ideal))};
}

} // namespace

TEST_CASE("without smoothing, jitter runs 0 frames and then 2") {
    Game game{60, {.jitter_ms = 1}, 1, false};
    CHECK(game.cadence(10s) == CountsSeen{0, 1, 2});
}

TEST_CASE("60 fps on 60 Hz with 1 ms of jitter runs exactly one frame every refresh") {
    SettledGame game{60, {.jitter_ms = 1}, GENERATE(range(1, 21))};
    CHECK(game.cadence(30s) == CountsSeen{1});
}

TEST_CASE("120 fps on 240 Hz with jitter runs strictly 1, 0, 1, 0") {
    SettledGame game{120, {.hz = 240, .jitter_ms = 0.4}, GENERATE(range(1, 11))};
    CHECK(game.holds(10s) == CountsSeen{2});
    CHECK(game.cadence(10s) == CountsSeen{0, 1});
}

TEST_CASE("any rate on any display runs the floor or the ceiling of its ideal count") {
    const double hz = GENERATE(30.0, 50.0, 59.94, 60.0, 60.05, 75.0, 144.0, 165.0, 360.0);
    const int fps = GENERATE(24, 30, 60, 120, 144);
    CAPTURE(hz, fps);
    SettledGame game{fps, {.hz = hz, .jitter_ms = 0.3}, fps};
    if (fps < hz) {
        CHECK(std::ranges::includes(floor_and_ceiling(hz / fps), game.holds(20s)));
    }
    CHECK(std::ranges::includes(floor_and_ceiling(fps / hz), game.cadence(20s)));
}

TEST_CASE("a display a hair off the frame rate slips one frame at a time, and never back") {
    const double hz = GENERATE(59.94, 59.97, 59.99, 60.01, 60.03);
    CAPTURE(hz);
    SettledGame game{60, {.hz = hz, .jitter_ms = 1}};
    CHECK(game.cadence(200s) == floor_and_ceiling(60 / hz));
    CHECK(std::abs(game.ahead_ms()) < 1000.0 / 60);
}

TEST_CASE("drawn motion follows the display and not the wake-ups") {
    const Timing timing = GENERATE(Timing{.jitter_ms = 1}, Timing{.hz = 144, .clock_tick = 1ms},
                                   Timing{.hz = 59.94, .jitter_ms = 0.4, .wander = 1e-4},
                                   Timing{.hz = 360, .jitter_ms = 0.1, .clock_tick = 1ms});
    CAPTURE(timing.hz);
    SettledGame game{60, timing};
    CHECK(game.worst_step_ms(4000) < 0.02);
}

TEST_CASE("a very late wake-up is not taken for a missed refresh") {
    const int hz = GENERATE(60, 240);
    const Timing timing{.hz = 1.0 * hz, .jitter_ms = 0.05, .late_share = 0.2};
    SettledGame game{hz, timing, GENERATE(range(1, 6))};
    CHECK(game.cadence(20s) == CountsSeen{1});
}

TEST_CASE("a missed refresh is made up at once, and the lock holds") {
    SettledGame game{60, {.jitter_ms = 0.4, .miss_share = 0.05}, GENERATE(range(1, 6))};
    int wrong = 0;
    for (int i = 0; i < 2000; ++i) {
        const std::int64_t frames = game.refresh();
        wrong += frames != game.display.refreshes() || !game.locked() ? 1 : 0;
    }
    CHECK(wrong == 0);
}

TEST_CASE("an extra early wake-up once a second adds no frame, and the lock holds") {
    const Duration after = GENERATE(Duration{1ms}, Duration{12ms});
    SettledGame game{125, {.hz = 62.5, .jitter_ms = 0.4}};
    for (int second = 0; second < 20; ++second) {
        const std::int64_t extra = game.wake_at(game.display.now() + after);
        REQUIRE(extra + game.refresh() == 2);
        REQUIRE(game.cadence(1s) == CountsSeen{2});
    }
}

TEST_CASE("an hour with jitter has 216,000 frames, within one") {
    const double hz = GENERATE(60.0, 59.94);
    Game game{60, {.hz = hz, .jitter_ms = 1, .miss_share = 0.001}};
    const auto end = game.display.now() + 1h;
    while (game.display.now() < end - 40ms) {
        game.refresh();
    }
    game.wake_at(end - 17ms);
    game.wake_at(end);
    CHECK(std::abs(game.loop.frame() - 216'000) <= 1);
    CHECK(game.loop.stats().dropped == 0s);
}

TEST_CASE("on a display without jitter, smoothing stays within a frame of raw time") {
    const double hz = GENERATE(25.0, 50.0, 59.94, 60.0, 120.0, 144.0);
    const int fps = GENERATE(1, 30, 60, 144, 1000);
    CAPTURE(hz, fps);
    Game smooth{fps, {.hz = hz}};
    Game raw{fps, {.hz = hz}, 1, false};
    std::int64_t furthest = 0;
    for (int i = 0; i < 1500; ++i) {
        smooth.refresh();
        raw.refresh();
        furthest = std::max(furthest, std::abs(smooth.loop.frame() - raw.loop.frame()));
    }
    CHECK(smooth.locked());
    CHECK(furthest <= 1);
}

TEST_CASE("two seconds after a change of monitor the cadence is even again") {
    const double from = GENERATE(60.0, 120.0, 144.0);
    const double to = GENERATE(60.0, 120.0, 240.0);
    CAPTURE(from, to);
    Game game{60, {.hz = from, .jitter_ms = 0.4}};
    game.play(12s);
    game.display.timing.hz = to;
    game.display.shift(5ms);
    game.play(2s);
    CHECK(game.detected_hz() == Approx(to).epsilon(0.001));
    CHECK(game.holds(10s) == floor_and_ceiling(to / 60));
    CHECK(std::abs(game.ahead_ms()) < 1000 / to);
}

TEST_CASE("without vsync, raw time passes through") {
    Game game{60, {.hz = 90, .variation = 0.3}, GENERATE(range(1, 6))};
    game.source.set_sync(updater::Sync::unknown);
    CHECK(game.worst_step_ms(3000) < 1e-6);
    CHECK_FALSE(game.locked());
}

TEST_CASE("when vsync ends, the lock goes and no time is lost") {
    SettledGame game{60, {.jitter_ms = 1}};
    game.display.timing = {.hz = 90, .variation = 0.3};
    game.play(1s);
    CHECK_FALSE(game.locked());
    CHECK(game.ahead_ms() == Approx(0).margin(1e-6));
}

TEST_CASE("switching smoothing off settles all time, and switching it on acts at once") {
    SettledGame game{60, {.jitter_ms = 1}};
    for (int i = 0; i < 50; ++i) {
        game.loop.set_smoothing(false);
        game.play(100ms);
        REQUIRE(game.ahead_ms() == Approx(0).margin(1e-6));
        game.loop.set_smoothing(true);
        game.refresh();
        REQUIRE(game.cadence(500ms) == CountsSeen{1});
    }
}

TEST_CASE("pauses keep the lock and the cadence, and neither gain nor lose time") {
    // Each pause keeps the jitter of its two ends. With more, fifty would add up to a frame.
    SettledGame game{60, {.jitter_ms = 0.2}, GENERATE(range(1, 6))};
    for (int i = 0; i < 50; ++i) {
        game.loop.pause();
        REQUIRE(game.cadence(200ms) == CountsSeen{0});
        game.loop.resume();
        game.refresh();
        REQUIRE(game.cadence(1s) == CountsSeen{1});
    }
    game.loop.set_smoothing(false);
    game.refresh();
    CHECK(game.ahead_ms() == Approx(0).margin(1e-6));
}

TEST_CASE("stepping leaves the present on a frame boundary, and smoothing eases it off") {
    SettledGame game{60, {.jitter_ms = 1}, GENERATE(range(1, 6))};
    game.loop.pause();
    game.loop.step();
    game.loop.resume();
    game.play(100ms);
    CHECK(game.cadence(20s) == CountsSeen{1});
}

TEST_CASE("slow motion and fast forward have an even cadence too") {
    SettledGame game{60, {.jitter_ms = 1}, GENERATE(range(1, 6))};
    game.loop.set_time_scale(0.25);
    CHECK(game.holds(10s) == CountsSeen{4});
    game.loop.set_time_scale(0);
    CHECK(game.cadence(1s) == CountsSeen{0});
    game.loop.set_time_scale(4);
    CHECK(game.cadence(10s) == CountsSeen{4});
}

TEST_CASE("a new frame rate has an even cadence at once") {
    SettledGame game{60, {.jitter_ms = 1}, GENERATE(range(1, 6))};
    game.loop.set_fps(30);
    CHECK(game.holds(10s) == CountsSeen{2});
    game.loop.set_fps(120);
    CHECK(game.cadence(10s) == CountsSeen{2});
}

TEST_CASE("a stall of any length is made up or reported, and the cadence returns") {
    const Duration stall = GENERATE(as<Duration>{}, 100ms, 107ms, 900ms, 8h, 100 * 24h);
    CAPTURE(ms(stall));
    Game game{60, {.jitter_ms = 1}};
    game.play(12s);
    game.display.shift(stall);
    game.play(2s);
    CHECK(game.cadence(10s) == CountsSeen{1});
    CHECK(std::abs(game.ahead_ms()) < 1000.0 / 60);
    CHECK((game.loop.stats().dropped > 0s) == (stall > 250ms));
}

TEST_CASE("a repeated timestamp moves nothing") {
    SettledGame game{60, {.jitter_ms = 0.1, .late_share = 0.1}};
    for (int i = 0; i < 300; ++i) {
        REQUIRE(game.refresh() == 1);
        const double drawn = game.drawn_ms();
        game.wake_at(game.display.now());
        REQUIRE(game.drawn_ms() == drawn);
    }
}

TEST_CASE("a clock that jumps back runs no frames for the jump, and the cadence goes on") {
    SettledGame game{60, {.jitter_ms = 0.4}};
    game.display.shift(-1h);
    CHECK(game.refresh() == 0);
    CHECK(game.cadence(10s) == CountsSeen{1});
}

TEST_CASE("stats give the refresh period and the lock, even with smoothing off") {
    Game game{30, {.hz = 59.94, .jitter_ms = 1}, 1, GENERATE(true, false)};
    CHECK(game.loop.stats().refresh_period == 0s);
    game.play(500ms);
    CHECK_FALSE(game.locked());
    game.play(10s);
    CHECK(game.locked());
    CHECK(game.detected_hz() == Approx(59.94).margin(0.005));

    game.loop.start();
    CHECK(game.locked());
    CHECK(game.detected_hz() == Approx(59.94).margin(0.005));
}

TEST_CASE("a restarted updater and a second one are smooth at once on a locked display") {
    SettledGame game{60, {.jitter_ms = 1}, GENERATE(range(1, 11))};
    updater::Updater second{game.source};
    second.start(60);
    game.loop.start();
    game.refresh();
    game.refresh();
    const std::int64_t before = second.frame();
    CHECK(game.worst_step_ms(80) < 0.02);
    CHECK(second.frame() - before == 80);
}

TEST_CASE("a refresh's dt is a whole number of refreshes, in a pause too") {
    SettledGame game{60, {.jitter_ms = 1}};
    const bool paused = GENERATE(false, true);
    if (paused) {
        game.loop.pause();
    }
    std::vector<double> dts;
    game.loop.on_refresh([&](const updater::Refresh& refresh) { dts.push_back(ms(refresh.dt)); });
    game.play(5s);
    REQUIRE(dts.size() == 300);
    CHECK(std::ranges::min(dts) == Approx(1000.0 / 60).margin(0.02));
    CHECK(std::ranges::max(dts) == Approx(1000.0 / 60).margin(0.02));
}

TEST_CASE("unless vsync is known to be on, time is never smoothed") {
    SettledGame game{60, {.jitter_ms = 1}};
    game.source.set_sync(GENERATE(updater::Sync::off, updater::Sync::unknown));
    for (int i = 0; i < 300; ++i) {
        game.refresh();
        REQUIRE(game.ahead_ms() == Approx(0).margin(1e-6));
    }
    CHECK_FALSE(game.locked());
}

TEST_CASE("with nothing set, a game under a frame limiter gets raw time") {
    updater::FrameSource source;
    source.set_clock(support::still_clock);
    updater::Updater loop{source};
    Duration dt{};
    loop.on_refresh([&](const updater::Refresh& refresh) { dt = refresh.dt; });
    loop.start(60);
    updater::TimePoint last;
    for (int picture = 0; picture < 3600; ++picture) {
        const updater::TimePoint now{picture * 16'666'667ns + (picture % 100 == 99 ? 10ms : 0ms)};
        source.dispatch(now);
        REQUIRE(dt == now - last);
        last = now;
    }
}
