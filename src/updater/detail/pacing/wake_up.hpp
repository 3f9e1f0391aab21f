#pragma once

#include <updater/detail/pacing/tuning.hpp>

#include <cmath>

namespace updater::detail {

/// Noise, a coarse clock or an error in the grid can explain a difference of this many refreshes.
inline constexpr double jitter = tuning::prompt_before + tuning::prompt_after;

/// A time at which the program woke. All times here are counted in refreshes, so that whole
/// numbers lie on the display's grid: 7.25 is a quarter of a period after refresh 7.
struct WakeUp {
    double time = 0;
    /// The time since the wake-up before.
    double interval = 0;
    /// How long after its picture's place on the grid the wake-up came.
    double lateness = 0;

    /// A *prompt* wake-up comes on a refresh, as happens when present has had to wait.
    bool prompt() const {
        const double offset = time - std::round(time);
        return offset >= -tuning::prompt_before && offset <= tuning::prompt_after;
    }

    bool was_slow() const { return interval >= tuning::slow_frame; }

    /// The lateness in whole refreshes.
    double behind() const { return std::floor(lateness + tuning::prompt_before); }
};

} // namespace updater::detail
