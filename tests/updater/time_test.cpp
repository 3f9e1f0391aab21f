#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <stdexcept>

using namespace updater;
using support::Rig;

namespace {

/// Runs the test twice: counts are exact with smoothing off, and within one frame with it on.
struct Mode {
    Config config() const { return {.smoothing = smoothing}; }
    Approx frames(std::int64_t count) const {
        return Approx(static_cast<double>(count)).epsilon(0).margin(smoothing ? 1 : 0);
    }

    bool smoothing = GENERATE(false, true);
};

} // namespace

TEST_CASE("late refreshes at 30 fps still move an actor 50 px in 160 ms") {
    Rig rig{30, Mode{}.config()};
    int x = 0;
    rig.loop.add([&] { x += 10; });
    rig.hz = 25;
    rig.refresh(4);
    CHECK(x == 50);
}

TEST_CASE("the frame rate does not depend on the display") {
    const Mode mode;
    const auto frames_in = [&](int seconds, Rate fps, Rate hz) {
        Rig rig{fps, mode.config()};
        rig.hz = hz;
        rig.seconds(seconds);
        CHECK(rig.loop.stats().dropped == 0s);
        return rig.loop.frame();
    };
    CHECK(frames_in(10, 60, 120) == mode.frames(600));
    CHECK(frames_in(10, 60, 144) == mode.frames(600));
    CHECK(frames_in(10, 144, 60) == mode.frames(1440));
    CHECK(frames_in(10, 1000, 60) == mode.frames(10'000));
    CHECK(frames_in(10, 1, 60) == mode.frames(10));
    CHECK(frames_in(1000, 60, Rate{5994, 100}) == mode.frames(60'000));
    CHECK(frames_in(3600, 60, 60) == mode.frames(216'000));
}

TEST_CASE("6,480,000 frames at 60 fps are exactly 108,000 s") {
    Rig rig{60, {.max_lag = 30h, .smoothing = false}};
    CHECK(rig.jump(30h) == 6'480'000);
    CHECK(rig.loop.time() == 108'000s);
}

TEST_CASE("a year at the highest rate and scale does not overflow") {
    Rig rig{Rate{999'999, 1000},
            {.max_lag = Duration::max(), .max_frames_per_refresh = 2, .smoothing = false}};
    rig.loop.set_time_scale(64);
    rig.jump(365 * 24h);
    CHECK(rig.loop.stats().dropped == 0s);
    CHECK(rig.loop.stats().lag > 365 * 24h - 1s);
    CHECK(rig.loop.stats().lag < 365 * 24h);
}

TEST_CASE("frame 1 runs at the first refresh after time zero") {
    Rig rig{1};
    CHECK(rig.loop.frame() == 0);
    CHECK(rig.jump(1ns) == 1);
    CHECK(rig.jump(1s - 1ns) == 0);
}

TEST_CASE("a new rate shows in the very next second") {
    const Mode mode;
    const int first = GENERATE(60, 30);
    Rig rig{first, mode.config()};
    rig.seconds(60);
    rig.loop.set_fps(90 - first);
    CHECK(rig.seconds(1) == mode.frames(90 - first));
}

TEST_CASE("set_fps keeps the count and the phase") {
    Rig rig{10};
    rig.jump(25ms);
    rig.loop.set_fps(100);
    CHECK(rig.loop.alpha() == Approx(0.25));
    CHECK(rig.jump(7500us) == 0);
    CHECK(rig.jump(1us) == 1);
    CHECK(rig.loop.time() == 110ms);
}

TEST_CASE("starting twice does not double the speed, and stop stops") {
    const Mode mode;
    Rig rig{60, mode.config()};
    rig.loop.start();
    rig.loop.start();
    rig.jump(0s);
    rig.seconds(1);
    rig.loop.stop();
    rig.seconds(1);
    CHECK_FALSE(rig.loop.running());
    CHECK(rig.loop.frame() == mode.frames(60));
}

TEST_CASE("start resets frame, time and pause, and keeps the rate and the functions") {
    FrameSource source;
    CHECK(Updater{source}.fps() == Rate{30});
    Rig rig{24};
    rig.loop.add([] {});
    rig.seconds(1);
    rig.loop.pause();
    rig.loop.start();
    CHECK(rig.loop.frame() == 0);
    CHECK(rig.loop.time() == 0s);
    CHECK(rig.loop.elapsed() == 0s);
    CHECK(rig.loop.size() == 1);
    rig.jump(0s);
    CHECK(rig.seconds(1) == 24);
}

TEST_CASE("loading between start and the first refresh does not count") {
    Rig rig{60, Mode{}.config()};
    rig.loop.start();
    CHECK(rig.jump(3s) == 0);
    CHECK(rig.refresh() == 1);
    CHECK(rig.loop.stats().dropped == 0s);
}

TEST_CASE("an interval counts as paused if any of it was") {
    Rig rig{10};
    rig.jump(150ms);
    rig.loop.pause();
    rig.loop.resume();
    CHECK(rig.jump(200ms) == 0);
    CHECK(rig.loop.stats().paused == 200ms);
    CHECK(rig.jump(100ms) == 1);
    CHECK(rig.loop.elapsed() == 250ms);
}

TEST_CASE("after 100 steps the very next second has 60 frames") {
    const Mode mode;
    Rig rig{60, mode.config()};
    rig.seconds(1);
    CHECK_FALSE(rig.loop.step());
    rig.loop.pause();
    const std::int64_t before = rig.loop.frame();
    for (int i = 0; i < 100; ++i) {
        rig.loop.step();
    }
    CHECK(rig.loop.frame() == before + 100);
    CHECK(rig.loop.alpha() == 1);
    rig.loop.resume();
    rig.jump(1s / 60);
    CHECK(rig.seconds(1) == mode.frames(60));
}

TEST_CASE("alpha places the present between two frames, and holds still in a pause") {
    Rig rig{10, Mode{}.config()};
    rig.jump(125ms);
    const double alpha = rig.loop.alpha();
    CHECK(alpha == Approx(0.25));
    rig.loop.pause();
    rig.loop.set_fps(7);
    rig.seconds(2);
    CHECK(rig.loop.alpha() == alpha);
}

TEST_CASE("an 8 hour suspend makes up 250 ms, and drops the rest") {
    const Mode mode;
    Rig rig{60, mode.config()};
    rig.seconds(5);
    CHECK(rig.jump(8h) == mode.frames(15));
    CHECK(rig.seconds(1) == mode.frames(60));
    CHECK(rig.loop.stats().lag == 0s);
    CHECK(std::chrono::abs(rig.loop.stats().dropped - (8h - 250ms)) < 17ms);
}

TEST_CASE("a game that is too slow stays responsive, and recovers") {
    const Mode mode;
    const auto [fps, scale] =
        GENERATE(std::pair{60, 1}, std::pair{144, 1}, std::pair{60, 4}, std::pair{1000, 64});
    Rig rig{fps, mode.config()};
    rig.loop.set_time_scale(scale);
    TimePoint clock;
    rig.source.set_clock([&] { return clock; });
    const Handle slow = rig.loop.add([&] { clock += 25ms; });
    std::int64_t frames = rig.refresh();
    Duration longest{};
    for (int i = 0; i < 300; ++i) {
        const Duration interval = std::max<Duration>(frames * 25ms, 16ms);
        longest = i < 10 ? 0s : std::max(longest, interval);
        frames = rig.jump(interval);
    }
    CAPTURE(fps, scale, mode.smoothing);
    CHECK(longest < 200ms);
    CHECK(rig.loop.stats().dropped > 1s);

    rig.loop.remove(slow);
    rig.seconds(3);
    const Duration dropped = rig.loop.stats().dropped;
    CHECK(rig.seconds(1) == Approx(fps * scale).epsilon(0.02));
    CHECK(rig.loop.stats().dropped == dropped);
}

TEST_CASE("a fixed cap holds, and a bad config is refused") {
    Rig rig{60, {.max_frames_per_refresh = 1, .smoothing = false}};
    CHECK(rig.jump(100ms) == 1);
    CHECK_THROWS_AS(Updater(rig.source, {.max_lag = 0s}), std::invalid_argument);
    CHECK_THROWS_AS(Updater(rig.source, {.max_frames_per_refresh = -1}), std::invalid_argument);
}

TEST_CASE("a clock that jumps back an hour runs no frames, then 60 a second") {
    const Mode mode;
    Rig rig{60, mode.config()};
    rig.seconds(5);
    CHECK(rig.jump(-1h) == 0);
    CHECK(rig.seconds(1) == mode.frames(60));
    CHECK(rig.loop.elapsed() == 6s);
}

TEST_CASE("100 days of uptime give the same counts as none") {
    const Config config = Mode{}.config();
    Rig fresh{60, config};
    Rig old{60, config, TimePoint{100 * 24h}};
    fresh.hz = old.hz = 144;
    for (int i = 0; i < 1000; ++i) {
        REQUIRE(old.refresh() == fresh.refresh());
    }
}

TEST_CASE("the time scale changes how often frames run, and never their length") {
    const Mode mode;
    Rig rig{60, mode.config()};
    const double scale = GENERATE(0.25, 4.0);
    Duration dt{};
    rig.loop.add([&](const Frame& frame) { dt = frame.dt; });
    rig.loop.set_time_scale(scale);
    CHECK(rig.seconds(10) == mode.frames(static_cast<int>(600 * scale)));
    CHECK(dt == 16'666'666ns);
    CHECK(rig.loop.elapsed() == 10s);
}

TEST_CASE("time scale 0 runs nothing, and no burst follows") {
    const Mode mode;
    Rig rig{60, mode.config()};
    rig.seconds(3);
    rig.loop.set_time_scale(0);
    const double alpha = rig.loop.alpha();
    CHECK(rig.seconds(10) == 0);
    CHECK(rig.loop.alpha() == alpha);
    rig.loop.set_time_scale(1);
    CHECK(rig.seconds(1) == mode.frames(60));
    CHECK(rig.loop.stats().dropped == 0s);
}

TEST_CASE("a bad time scale or rate is refused, and nothing changes") {
    using Limits = std::numeric_limits<double>;
    Rig rig;
    rig.loop.set_time_scale(0.1234567);
    rig.refresh();
    for (const double scale : {Limits::quiet_NaN(), Limits::infinity(), -0.5, 64.5}) {
        CHECK_THROWS_AS(rig.loop.set_time_scale(scale), std::invalid_argument);
    }
    CHECK_THROWS_AS(rig.loop.set_fps(0), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.start(1001), std::invalid_argument);
    CHECK(rig.loop.time_scale() == 0.123457);
    CHECK(rig.loop.fps() == Rate{60});
    CHECK(rig.loop.frame() == 1);
}

TEST_CASE("slowing down while behind drops no more real time than was owed") {
    Rig rig{144, {.max_frames_per_refresh = 3, .smoothing = false}};
    rig.seconds(1);
    rig.jump(200ms);
    const Duration owed = rig.loop.stats().lag;
    rig.loop.set_time_scale(0.01);
    CHECK(rig.loop.stats().lag <= 250ms);
    CHECK(rig.loop.stats().dropped > owed / 2);
    CHECK(rig.loop.stats().dropped < owed);
}
