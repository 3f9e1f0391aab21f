#pragma once

#include <updater/detail/pacing/tuning.hpp>
#include <updater/time.hpp>

#include <array>
#include <cstddef>

namespace updater::detail {

/// Finds out whether present waits for a display, by starting some pictures a little late. A
/// display absorbs the delay, because present then waits less. A busy loop takes that much longer.
///
/// The probe works in *trials*, each of a few plain pictures and then as many delayed ones.
class VsyncProbe {
public:
    /// Takes the time between the last two presents, and how long after the end of its delay the
    /// picture was begun. Returns true if a trial has just ended without absorbing its delays.
    bool add(Duration interval, Duration late_by);
    /// How long to delay the next picture.
    Duration delay() const;

    /// The trials that absorbed their delays, less those that did not.
    int score() const { return score_; }
    /// The display's period, once the score is above zero.
    Duration period() const { return sum_of_periods_ / absorbed_trials_; }

private:
    Duration plain_interval() const;
    bool could_be_a_display() const;
    bool absorbed() const;

    std::array<Duration, 2 * tuning::plain_pictures> intervals_{}; // of this trial
    std::size_t taken_ = 0;
    /// How much of this trial's delays never reached present, because a sleep ended early or a
    /// limit made up for the delay.
    Duration undone_{};
    int score_ = 0;
    int absorbed_trials_ = 0;
    Duration sum_of_periods_{}; // over those trials
};

} // namespace updater::detail
