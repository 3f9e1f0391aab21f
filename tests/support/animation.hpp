#pragma once

// Measures what a player sees when a game runs behind a simulated swap chain.

#include "still_clock.hpp"
#include "swap_chain.hpp"

#include <updater/updater.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace support {

/// What one picture costs the game, in periods of the screen's first rate.
struct Workload {
    double usual = 0.2;
    double spread = 0.02;
    /// If this is above 1, one picture in a hundred costs anything from 1 period to this.
    double slowest = 0;

    double roll(Dice& dice) const {
        if (slowest > 1 && dice.uniform() < 0.01) {
            return 1 + dice.uniform() * (slowest - 1);
        }
        return std::max(usual + spread * dice.normal(), 0.05);
    }
};

/// A game on a screen.
struct Scenario {
    const char* name = "";
    Monitor monitor{};
    Workload workload{};
    /// If this is above 0, the screen changes between its two rates every three seconds.
    double other_hz = 0;
};

inline constexpr std::array scenarios{
    Scenario{"No queue, slow frames", {.queued = 0}, {.slowest = 3}},
    Scenario{"1 queued, slow frames", {.queued = 1}, {.slowest = 2}},
    Scenario{"1 queued, frames too slow to cover", {.queued = 1}, {.slowest = 4}},
    Scenario{"2 queued, slow frames", {.queued = 2}, {.slowest = 3}},
    Scenario{"3 queued, slow frames", {.queued = 3}, {.slowest = 4}},
    Scenario{"2 queued, slow frames, 144 Hz", {.hz = 144, .queued = 2}, {.slowest = 3}},
    Scenario{"2 queued, heavy game", {.queued = 2}, {.usual = 0.8, .spread = 0.25}},
    Scenario{"No queue, 120 and 60 Hz in turn", {.hz = 120}, {}, 60},
    Scenario{"1 queued, 60 and 30 Hz in turn", {.queued = 1}, {}, 30},
    Scenario{"1 queued, 90 and 60 Hz in turn", {.hz = 90, .queued = 1}, {}, 60},
    Scenario{"1 queued, 144 and 60 Hz in turn", {.hz = 144, .queued = 1}, {}, 60},
    Scenario{"No queue, game barely keeps up", {.queued = 0}, {.usual = 0.9, .spread = 0.1}},
    Scenario{"1 queued, game too slow", {.queued = 1}, {.usual = 1.25, .spread = 0.1}},
};

struct Picture {
    updater::TimePoint begun;
    updater::TimePoint shown;
    /// Whether the screen has just missed a refresh or changed its rate, which no loop can hide.
    bool excused = false;
};

/// Runs the scenario, and returns when each picture was begun and shown.
inline std::vector<Picture> film(const Scenario& scenario, std::uint64_t seed,
                                 updater::Duration length) {
    constexpr std::chrono::seconds turn{3};
    // A miss shows in the wake-ups only once the queue has filled again.
    const int pictures_to_recover = static_cast<int>(scenario.monitor.queued) + 6;

    SwapChain chain{scenario.monitor, seed};
    Dice dice{~seed};
    std::vector<Picture> pictures;
    int excuses = 0;
    for (updater::TimePoint now; now.time_since_epoch() < length;) {
        const bool other = scenario.other_hz > 0 && now.time_since_epoch() / turn % 2 == 1;
        const double hz = other ? scenario.other_hz : scenario.monitor.hz;
        const double old_hz = std::exchange(chain.monitor.hz, hz);
        const updater::TimePoint last_shown = chain.shown();
        const double cost_ms = scenario.workload.roll(dice) * 1000 / scenario.monitor.hz;
        const updater::TimePoint begun = std::exchange(now, chain.present(now + from_ms(cost_ms)));

        if (hz < old_hz || in_ms(chain.shown() - last_shown) > 1500 / hz) {
            excuses = pictures_to_recover;
        } else if (hz > old_hz) {
            // The first short wake-up comes only when the queue has been shown.
            excuses = static_cast<int>(chain.monitor.queued) + 2;
        }
        pictures.push_back({begun, chain.shown(), excuses-- > 0});
    }
    return pictures;
}

/// A picture's animation error is how far it moves the game on, less the time since the last
/// picture was shown.
struct Animation {
    double mean_error_ms = 0;
    /// Errors above a quarter of that time, in pictures that have no excuse.
    double stutters_a_minute = 0;
    /// The share of pictures for which the loop was locked to the display.
    double locked_share = 0;
};

/// Runs a 60 fps game over the pictures. `Sync::off` gives the raw clock's figures.
inline Animation watch(const std::vector<Picture>& pictures, updater::Sync sync) {
    constexpr updater::TimePoint warm{std::chrono::seconds{3}};
    constexpr int fps = 60;

    updater::FrameSource source;
    source.set_clock(still_clock);
    source.set_sync(sync);
    updater::Updater loop{source};
    loop.start(fps);

    double last_offset_ms = 0;
    updater::TimePoint last_shown;
    double errors_ms = 0;
    double judged = 0;
    double stutters = 0;
    double locked = 0;
    for (const Picture& picture : pictures) {
        source.dispatch(picture.begun);
        const double drawn_ms = (static_cast<double>(loop.frame()) + loop.alpha()) * 1000 / fps;
        const double offset_ms = drawn_ms - in_ms(picture.shown.time_since_epoch());
        const double error_ms = std::abs(offset_ms - std::exchange(last_offset_ms, offset_ms));
        const double interval_ms = in_ms(picture.shown - std::exchange(last_shown, picture.shown));
        if (picture.shown >= warm) {
            ++judged;
            locked += loop.stats().locked ? 1 : 0;
            errors_ms += error_ms;
            stutters += !picture.excused && error_ms > interval_ms / 4 ? 1 : 0;
        }
    }
    return {errors_ms / judged, stutters * 60'000 / in_ms(last_shown - warm), locked / judged};
}

} // namespace support
