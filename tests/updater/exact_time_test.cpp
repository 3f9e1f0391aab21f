// Two properties, over all rates: a wait takes the same number of running frames however it is
// interrupted, and game time and dropped time add up to real time wherever the rate is set.

#include "support/catch.hpp"
#include "support/rig.hpp"

#include <random>

using namespace updater;
using support::Rig;

namespace {

Rate any_rate(std::mt19937& random) {
    const auto whole = static_cast<std::int64_t>(1 + random() % 999);
    switch (random() % 3) {
    case 0:
        return whole;
    case 1:
        return {whole * 1000 + 1, 1001};
    default:
        const auto denominator = static_cast<std::int64_t>(1 + random() % 999);
        return {whole * denominator, denominator + (whole > 1 ? 1 : 0)};
    }
}

/// Returns how many frames it takes until `done`.
std::int64_t frames_until(Updater& loop, const bool& done) {
    loop.pause();
    std::int64_t frames = 0;
    while (!done && loop.step()) {
        ++frames;
    }
    return frames;
}

void step(Updater& loop, std::uint_fast32_t frames) {
    loop.pause();
    while (frames-- > 0) {
        loop.step();
    }
}

enum class Interruption { hold, restart, save };

/// Starts a wait after `lead` frames, and interrupts it after `before` more. A hold lasts `gap`
/// frames. It returns the running frames that the wait took in all.
std::int64_t interrupted_wait(Rate rate, Duration wait, Interruption how, std::uint32_t lead,
                              std::uint32_t before, std::uint32_t gap) {
    Rig rig{rate};
    Scope scope{rig.loop};
    bool done = false;
    step(rig.loop, lead);
    const Handle timer = scope.after(wait, [&] { done = true; });
    step(rig.loop, before);
    if (how == Interruption::save) {
        Rig fresh{rate};
        fresh.loop.after(*rig.loop.remaining(timer), [&] { done = true; });
        return before + frames_until(fresh.loop, done);
    }
    if (how == Interruption::hold) {
        scope.hold();
        step(rig.loop, gap);
        scope.release();
    } else {
        rig.loop.start();
    }
    return before + frames_until(rig.loop, done);
}

double seconds(Duration time) {
    return std::chrono::duration<double>{time}.count();
}

} // namespace

TEST_CASE("a second at 60 fps is 60 running frames, wherever it is held, restarted or saved") {
    const auto how = GENERATE(Interruption::hold, Interruption::restart, Interruption::save);
    for (std::uint32_t before = 0; before < 60; ++before) {
        for (std::uint32_t other = 0; other < 9; ++other) {
            CAPTURE(how, before, other);
            REQUIRE(interrupted_wait(60, 1s, how, other / 3, before, other % 3) == 60);
        }
    }
}

TEST_CASE("at any rate, an interrupted wait takes as many frames as one that is left alone") {
    const auto how = GENERATE(Interruption::hold, Interruption::restart, Interruption::save);
    std::mt19937 random{1};
    const auto below = [&](std::int64_t limit) {
        return static_cast<std::uint32_t>(random() % static_cast<std::uint32_t>(limit));
    };
    for (int trial = 0; trial < 1500; ++trial) {
        const Rate rate = any_rate(random);
        // A wait of a whole number of frames, give or take a nanosecond, is the hardest.
        const Duration wait =
            Duration{1s} * rate.denominator() * (2 + below(40)) / rate.numerator() +
            Duration{below(3)} - 1ns;
        const std::uint32_t lead = below(30);

        Rig alone{rate};
        bool done = false;
        step(alone.loop, lead);
        alone.loop.after(wait, [&] { done = true; });
        const std::int64_t frames = frames_until(alone.loop, done);

        CAPTURE(how, rate.numerator(), rate.denominator(), wait, lead);
        REQUIRE(interrupted_wait(rate, wait, how, lead, below(frames), below(30)) == frames);
    }
}

TEST_CASE("a timer that lowers the rate leaves game time within a frame of real time") {
    Rig rig{240};
    rig.loop.after(1s + 5ms, [&] { rig.loop.set_fps(30); });
    for (int refresh = 0; refresh < 300; ++refresh) {
        rig.refresh();
        REQUIRE(std::chrono::abs(rig.loop.time() - rig.loop.elapsed()) <= 33'333'334ns);
    }
}

TEST_CASE("switching between 30 and 240 fps in every frame creates no time") {
    Rig rig{30};
    rig.loop.add([&](const Frame& frame) { rig.loop.set_fps(frame.index % 2 == 1 ? 240 : 30); });
    rig.seconds(60);
    CHECK(seconds(rig.loop.time()) == Approx(60).margin(0.034));
    CHECK(rig.loop.stats().dropped == 0s);
}

TEST_CASE("game time, lag and dropped time add up to real time, wherever the rate is set") {
    const bool smoothing = GENERATE(false, true);
    std::mt19937 random{2};
    for (int trial = 0; trial < 40; ++trial) {
        Rig rig{any_rate(random), {.smoothing = smoothing}};
        double longest_frame = 1 / rig.loop.fps().per_second();
        const auto sometimes_change_rate = [&, odds = 1 + random() % 20] {
            if (random() % odds == 0) {
                rig.loop.set_fps(any_rate(random));
                longest_frame = std::max(longest_frame, 1 / rig.loop.fps().per_second());
            }
        };
        if (trial % 3 != 0) {
            rig.loop.add(sometimes_change_rate);
        }
        for (int refresh = 0; refresh < 400; ++refresh) {
            if (trial % 3 != 1) {
                sometimes_change_rate();
            }
            random() % 100 == 0 ? rig.jump(1ms * (random() % 900)) : rig.refresh();

            // Smoothing may hold back five refreshes.
            const Stats stats = rig.loop.stats();
            CAPTURE(smoothing, trial, refresh);
            REQUIRE(seconds(rig.loop.time() + stats.lag + stats.dropped) ==
                    Approx(seconds(rig.loop.elapsed()))
                        .margin(longest_frame + (smoothing ? 5.0 / 60 : 1e-6)));
        }
    }
}

TEST_CASE("slow refreshes are not slow frames, so a minimised game keeps time") {
    Rig rig{60, {.smoothing = GENERATE(false, true)}};
    const Duration interval = GENERATE(101ms, 150ms, 200ms);
    const Duration jitter = GENERATE(0ms, 3ms);
    std::mt19937 random{3};
    rig.seconds(1);
    std::int64_t frames = 0;
    const TimePoint start = rig.now;
    while (rig.now - start < 30s) {
        frames += rig.jump(interval + jitter * (random() % 100) / 100);
    }
    CAPTURE(interval, jitter);
    CHECK(frames == Approx(1800).margin(40));
}

TEST_CASE("a host that is slow only now and then loses no time to frames that cost nothing") {
    Rig rig{60, {.smoothing = GENERATE(false, true)}};
    const int period = GENERATE(2, 3, 4, 6, 10);
    const Duration slow = GENERATE(110ms, 150ms, 200ms);
    rig.seconds(1);
    for (int refresh = 0; rig.loop.elapsed() < 60s; ++refresh) {
        rig.jump(refresh % period == 0 ? slow : 16ms);
    }
    CAPTURE(period, slow);
    CHECK(rig.loop.stats().dropped == 0s);
}

TEST_CASE("frames that become slow on a slow host are still limited, and then recover") {
    Rig rig;
    Duration frame_cost{};
    TimePoint clock;
    rig.source.set_clock([&] { return clock; });
    rig.loop.add([&] { clock += frame_cost; });
    std::int64_t ran = 0;
    const auto longest_refresh = [&](Duration host, int refreshes) {
        Duration longest{};
        while (refreshes-- > 0) {
            longest = std::max(longest, host + ran * frame_cost);
            ran = rig.jump(host + ran * frame_cost);
        }
        return longest;
    };
    longest_refresh(200ms, 50);
    CHECK(ran == 12);

    frame_cost = 30ms;
    longest_refresh(2ms, 20);
    CHECK(longest_refresh(2ms, 100) < 130ms);

    frame_cost = {};
    longest_refresh(200ms, 50);
    CHECK(ran == 12);
}

TEST_CASE("a delay of a year in audio samples is a year") {
    using Samples = std::chrono::duration<std::int64_t, std::ratio<1, 44'100>>;
    CHECK(Delay{Samples{std::int64_t{44'100} * 86'400 * 365}}.time() == 365 * 24h);
    CHECK(Delay{Samples{1}}.time() == 22'675ns);
}
