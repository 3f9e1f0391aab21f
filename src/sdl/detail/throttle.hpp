#pragma once

#include <updater/time.hpp>

#include <algorithm>
#include <utility>

namespace updater::sdl::detail {

/// Deadlines one period apart. They are absolute, so that waking late does not slow the rate.
class Metronome {
public:
    /// A deadline that is more than a period overdue is given up, rather than caught up on.
    TimePoint next(TimePoint now, Duration period) {
        deadline_ = now - deadline_ < 2 * period ? deadline_ + period : now;
        return deadline_;
    }

private:
    TimePoint deadline_;
};

/// Keeps the loop from spinning where present does not wait. Every renderer claims vsync, so only
/// the timestamps can tell.
class Throttle {
public:
    /// Called after each present. Returns when the next refresh may begin.
    TimePoint next(TimePoint now, Duration period, bool expect_vsync) {
        const TimePoint last = std::exchange(last_, now);
        if (expect_vsync && !distrusted()) {
            // Some slack, since displays round their rate, and 62.5 Hz may be called 60.
            const Duration gained = period * 7 / 8 - (now - last);
            lead_ = std::max(lead_ + static_cast<double>(gained.count()) /
                                         static_cast<double>(period.count()),
                             0.0);
        }
        return expect_vsync && !distrusted() ? now : metronome_.next(now, period);
    }

    /// Gives vsync another chance, as when the window has come back into view.
    void retry() { lead_ = 0; }

private:
    /// A driver may queue a few frames before it makes present wait.
    static constexpr double queued_frames = 4;

    bool distrusted() const { return lead_ > queued_frames; }

    Metronome metronome_;
    TimePoint last_;
    double lead_ = 0; // how many refreshes the loop has gained on the display
};

} // namespace updater::sdl::detail
