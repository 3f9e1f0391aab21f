#pragma once

#include "dice.hpp"

#include <updater/time.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace support {

inline double in_ms(updater::Duration duration) {
    return std::chrono::duration<double, std::milli>{duration}.count();
}

inline updater::Duration from_ms(double ms) {
    return updater::Duration{std::llround(ms * 1e6)};
}

/// A simulated screen. Any of this may change between two presents.
struct Monitor {
    double hz = 60;
    /// How many pictures may still be waiting for the screen when present returns.
    std::size_t queued = 0;
    /// Without vsync a picture is shown at once, and present never waits.
    bool vsync = true;
    /// Present returns late by the size of a normal deviate with this spread.
    double jitter_ms = 0.3;
    /// A variable display shows a picture as soon as it is ready, at no more than `hz`.
    bool variable = false;
    /// The GPU or the compositor needs this long after present is called.
    double unseen_ms = 0;
    /// Each picture stays for at least so many refreshes.
    int swap_interval = 1;
    /// The share of presents that return 5 to 10 ms late, as on a busy machine.
    double late_share = 0;
};

/// Shows pictures in order, at most one a refresh, and makes present wait while its queue is full.
class SwapChain {
public:
    SwapChain(Monitor first, std::uint64_t seed)
        : monitor{first}, dice_{seed}, refresh_{from_ms(dice_.uniform() * 1000 / first.hz)} {}

    /// Takes a picture that is ready at `ready`, and returns when present does.
    updater::TimePoint present(updater::TimePoint ready) {
        shown_ = monitor.vsync ? take_refresh_after(ready + from_ms(monitor.unseen_ms)) : ready;
        updater::TimePoint room = ready;
        for (waiting_.push_back(shown_); waiting_.size() > monitor.queued; waiting_.pop_front()) {
            room = std::max(room, waiting_.front());
        }
        if (monitor.late_share > 0 && dice_.uniform() < monitor.late_share) {
            room += from_ms(5 + 5 * dice_.uniform());
        }
        return room + from_ms(std::abs(dice_.normal()) * monitor.jitter_ms);
    }

    /// Moves all later refreshes, as a compositor does that was late.
    void shift(updater::Duration by) { refresh_ += by; }

    /// When the last picture reaches the screen.
    updater::TimePoint shown() const { return shown_; }

    Monitor monitor;

private:
    updater::TimePoint take_refresh_after(updater::TimePoint ready) {
        const updater::Duration period = from_ms(1000 / monitor.hz);
        refresh_ += period * monitor.swap_interval;
        while (refresh_ <= ready && !monitor.variable) {
            refresh_ += period;
        }
        refresh_ = std::max(refresh_, ready);
        return refresh_;
    }

    Dice dice_;
    updater::TimePoint refresh_; // The last one that a picture has taken.
    updater::TimePoint shown_;
    std::deque<updater::TimePoint> waiting_;
};

} // namespace support
