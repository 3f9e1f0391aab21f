#pragma once

#include "swap_chain.hpp"

#include <updater/updater.hpp>

#include <cmath>
#include <set>

namespace support {

/// A host's loop on a made-up clock: it dispatches, works, and presents to a swap chain.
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
        source.set_display(from_ms(1000 / reported_hz), true);
        source.set_clock([this] { return now; }, [this](updater::TimePoint wake) { sleep(wake); });
        game.start(60);
    }

    Tally run(updater::Duration length) {
        const updater::TimePoint start = now;
        const int sleeps_before = sleeps_;
        Tally tally;
        for (; now - start < length; ++tally.pictures) {
            const updater::TimePoint begun = now;
            const updater::TimePoint last_shown = chain.shown();
            const double last_drawn_ms = drawn_ms();
            source.dispatch();
            now += from_ms(roll_cost_ms());
            source.present([this] { now = chain.present(now); });

            const double shown_ms = in_ms(chain.shown() - last_shown);
            const double error_ms = std::abs(drawn_ms() - last_drawn_ms - shown_ms);
            tally.latency_ms += in_ms(chain.shown() - begun);
            tally.misses +=
                shown_ms * chain.monitor.hz > 1500 * chain.monitor.swap_interval ? 1 : 0;
            tally.stutters += error_ms > shown_ms / 4 ? 1 : 0;
            tally.syncs.insert(source.sync());
        }
        tally.sleeps = sleeps_ - sleeps_before;
        tally.pictures_a_second = tally.pictures * 1000.0 / in_ms(now - start);
        tally.latency_ms /= tally.pictures;
        return tally;
    }

    double drawn_ms() const {
        return (static_cast<double>(game.frame()) + game.alpha()) * 1000 / 60;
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
    /// Each sleep is rounded up to a whole number of these.
    updater::Duration sleep_tick{1};

    SwapChain chain;
    Dice dice;
    updater::TimePoint now;
    updater::FrameSource source;
    updater::Updater game{source};

private:
    double roll_cost_ms() {
        const bool spikes = spike_ms > 0 && dice.uniform() < 0.01;
        return spikes ? spike_ms * dice.uniform()
                      : work_ms * (1 + unevenness * (2 * dice.uniform() - 1));
    }

    void sleep(updater::TimePoint wake) {
        if (wake > now + shortest_sleep) {
            now += (wake - now + sleep_tick - updater::Duration{1}) / sleep_tick * sleep_tick;
            now += from_ms(oversleep_ms * dice.uniform());
            ++sleeps_;
        }
    }

    int sleeps_ = 0;
};

} // namespace support
