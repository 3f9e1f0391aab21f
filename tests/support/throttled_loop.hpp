#pragma once

#include "swap_chain.hpp"

#include <updater/updater.hpp>

#include <cmath>
#include <set>

namespace support {

/// A host's loop on a made-up clock: it works, presents to a swap chain, and sleeps as told.
struct ThrottledLoop {
    /// What happened during one `run`.
    struct Tally {
        int pictures = 0;
        double pictures_a_second = 0;
        int sleeps = 0;
        /// The mean time from reading input to showing the picture.
        double latency_ms = 0;
        /// Pictures that came more than half as late again as they should.
        int misses = 0;
        /// Pictures for which the game moved on by a quarter more or less than the screen did.
        int stutters = 0;
        /// Every answer that `sync()` gave.
        std::set<updater::Sync> syncs;
    };

    ThrottledLoop(Monitor monitor, double reported_hz, std::uint64_t seed = 1)
        : chain{monitor, seed}, dice{~seed} {
        throttle.set_display(from_ms(1000 / reported_hz), true);
        source.set_clock([this] { return now; });
        game.start(60);
    }

    Tally run(updater::Duration length) {
        const updater::TimePoint start = now;
        Tally tally;
        for (; now - start < length; ++tally.pictures) {
            const double step_ms = dispatch();
            const bool spikes = spike_ms > 0 && dice.uniform() < 0.01;
            const double cost_ms = spikes ? spike_ms * dice.uniform()
                                          : work_ms * (1 + unevenness * (2 * dice.uniform() - 1));
            const updater::TimePoint begun = now;
            const updater::TimePoint last_shown = chain.shown();
            now = chain.present(begun + from_ms(cost_ms));

            const double shown_ms = in_ms(chain.shown() - last_shown);
            tally.latency_ms += in_ms(chain.shown() - begun);
            tally.misses +=
                shown_ms * chain.monitor.hz > 1500 * chain.monitor.swap_interval ? 1 : 0;
            tally.stutters += std::abs(step_ms - shown_ms) > shown_ms / 4 ? 1 : 0;
            if (const updater::TimePoint wake = throttle.next(begun + from_ms(cost_ms), now);
                wake > now + shortest_sleep) {
                now = wake + from_ms(oversleep_ms * dice.uniform());
                ++tally.sleeps;
            }
            tally.syncs.insert(throttle.sync());
        }
        tally.pictures_a_second = tally.pictures * 1000.0 / in_ms(now - start);
        tally.latency_ms /= tally.pictures;
        return tally;
    }

    /// Returns how far the game has moved on.
    double dispatch() {
        const auto drawn_ms = [this] {
            return (static_cast<double>(game.frame()) + game.alpha()) * 1000 / 60;
        };
        const double before = drawn_ms();
        source.set_sync(throttle.sync());
        source.dispatch(throttle.timestamp(now));
        return drawn_ms() - before;
    }

    double work_ms = 3;
    /// The work varies by up to this share either way.
    double unevenness = 0;
    /// If this is above 0, one picture in a hundred takes anything up to it.
    double spike_ms = 0;
    /// Each sleep ends late by anything up to this.
    double oversleep_ms = 1;
    /// The host skips a sleep that is no longer than this.
    updater::Duration shortest_sleep{};

    SwapChain chain;
    Dice dice;
    updater::Throttle throttle;
    updater::TimePoint now;
    updater::FrameSource source;
    updater::Updater game{source};
};

} // namespace support
