// Prints the pacing tables of README.md. They come from simulated displays on a made-up clock, so
// they do not depend on the machine's speed.

#include "support/animation.hpp"
#include "support/displays.hpp"
#include "support/throttled_loop.hpp"

#include <updater/updater.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <optional>
#include <set>
#include <string>

namespace {

using namespace std::chrono_literals;
using updater::Sync;

constexpr std::uint64_t seeds = 20;
constexpr updater::Duration length = 2min;

struct NamedTiming {
    const char* name = "";
    support::Timing timing{};
};

constexpr std::array displays{
    NamedTiming{"60 Hz, 0.4 ms of jitter", {.jitter_ms = 0.4}},
    NamedTiming{"59.94 Hz, 1.5 ms of jitter", {.hz = 59.94, .jitter_ms = 1.5}},
    NamedTiming{"120 Hz, a clock in whole ms", {.hz = 120, .jitter_ms = 0.2, .clock_tick = 1ms}},
    NamedTiming{"144 Hz, 0.4 ms of jitter", {.hz = 144, .jitter_ms = 0.4}},
    NamedTiming{"240 Hz, one wake-up in five very late", {.hz = 240, .late_share = 0.2}},
};

struct Cadence {
    double hiccups_a_minute = 0;
    double mean_error_ms = 0;
};

/// Returns the means over all seeds for a 60 fps game.
Cadence measure_cadence(support::Timing timing, bool smoothing) {
    constexpr int fps = 60;
    const double ideal = fps / timing.hz;
    double refreshes = 0;
    double hiccups = 0;
    double errors_ms = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        support::Display display{timing, seed};
        updater::FrameSource source;
        source.set_clock(support::still_clock);
        source.set_sync(Sync::on);
        updater::Updater loop{source, {.smoothing = smoothing}};
        loop.start(fps);
        while (display.now().time_since_epoch() < 3s) {
            source.dispatch(display.wait());
        }
        while (display.now().time_since_epoch() < length) {
            const std::int64_t frame = loop.frame();
            const double alpha = loop.alpha();
            source.dispatch(display.wait());
            const auto frames = static_cast<double>(loop.frame() - frame);
            ++refreshes;
            hiccups += frames < std::floor(ideal) || frames > std::ceil(ideal) ? 1 : 0;
            errors_ms += std::abs(frames + loop.alpha() - alpha - ideal) * 1000 / fps;
        }
    }
    return {hiccups / refreshes * timing.hz * 60, errors_ms / refreshes};
}

void print_cadence() {
    std::puts("| Display | Hiccups a minute | With the raw clock | Mean error, ms | With the raw "
              "clock |\n| --- | --- | --- | --- | --- |");
    for (const auto& [name, timing] : displays) {
        const Cadence smoothed = measure_cadence(timing, true);
        const Cadence raw = measure_cadence(timing, false);
        std::printf("| %s | %.2f | %.0f | %.4f | %.2f |\n", name, smoothed.hiccups_a_minute,
                    raw.hiccups_a_minute, smoothed.mean_error_ms, raw.mean_error_ms);
    }
}

void print_animation() {
    std::puts("| Screen | Stutters a minute | With the raw clock | Error ratio | Locked |\n"
              "| --- | --- | --- | --- | --- |");
    for (const support::Scenario& scenario : support::scenarios) {
        double stutters = 0;
        double raw_stutters = 0;
        double error_ratio = 0;
        double locked_share = 1;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            const auto pictures = support::film(scenario, seed, length);
            const support::Animation smoothed = support::watch(pictures, Sync::on);
            const support::Animation raw = support::watch(pictures, Sync::off);
            stutters = std::max(stutters, smoothed.stutters_a_minute);
            raw_stutters = std::max(raw_stutters, raw.stutters_a_minute);
            error_ratio = std::max(error_ratio, smoothed.mean_error_ms / raw.mean_error_ms);
            locked_share = std::min(locked_share, smoothed.locked_share);
        }
        std::printf("| %s | %.1f | %.0f | %.2f | %.0f%% |\n", scenario.name, stutters, raw_stutters,
                    error_ratio, 100 * locked_share);
    }
}

struct Host {
    const char* name = "";
    support::Monitor monitor{};
    double reported_hz = 60;
    std::optional<updater::Rate> limit{};
};

constexpr std::array hosts{
    Host{"60 Hz"},
    Host{"59.94 Hz, reported as 59", {.hz = 59.94}, 59},
    Host{"144 Hz, reported as 60", {.hz = 144}},
    Host{"165 Hz, reported as 144", {.hz = 165}, 144},
    Host{"60 Hz, with a limit of 30", {}, 60, 30},
    Host{"60 Hz, with a limit of 90", {}, 60, 90},
    Host{"Present never waits, reported as 60", {.vsync = false}},
    Host{"Present never waits, with a limit of 90", {.vsync = false}, 60, 90},
};

std::string names_of(const std::set<Sync>& syncs) {
    std::string names;
    for (const Sync sync : syncs) {
        names += names.empty() ? "" : ", ";
        names += std::array{"`unknown`", "`on`", "`off`"}.at(static_cast<std::size_t>(sync));
    }
    return names;
}

void print_throttle() {
    constexpr updater::Duration window = 10s;
    std::puts("| Display | Pictures a second | `sync()` |\n| --- | --- | --- |");
    for (const Host& host : hosts) {
        double least = std::numeric_limits<double>::infinity();
        double most = 0;
        std::set<Sync> syncs;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            support::ThrottledLoop loop{host.monitor, host.reported_hz, seed};
            loop.chain.monitor.queued = seed % 4;
            loop.source.set_limit(host.limit);
            loop.run(2s);
            while (loop.now.time_since_epoch() < length) {
                auto tally = loop.run(window);
                least = std::min(least, tally.pictures_a_second);
                most = std::max(most, tally.pictures_a_second);
                syncs.merge(tally.syncs);
            }
        }
        std::printf("| %s | %.1f to %.1f | %s |\n", host.name, least, most,
                    names_of(syncs).c_str());
    }
}

} // namespace

int main() {
    print_cadence();
    std::puts("");
    print_animation();
    std::puts("");
    print_throttle();
}
