#pragma once

#include <updater/detail/pacing/tuning.hpp>
#include <updater/time.hpp>

namespace updater::detail {

/// Tells a frame limiter inside present from a display. Both make present wait. But after a
/// picture that is 5 ms late, a limiter stays 5 ms off the old grid, while a display returns to it.
class LimiterDetector {
public:
    /// Takes the time between the last two presents, the part of that time that passed before
    /// present was called, and the usual interval.
    void add(Duration interval, Duration before_present, Duration usual);
    /// A slow picture counts as a new grid until it is judged, which spares a limiter one stutter.
    bool found() const {
        return evidence_ + (pictures_left_ > 0 ? 1 : 0) >= tuning::grids_that_prove_a_limiter;
    }

private:
    int evidence_ = 0;      // slow pictures that began a new grid, less those that kept the old one
    int pictures_left_ = 0; // until the last slow picture is judged
    Duration period_{};
    double phase_ = 0; // how far the last picture was from the old grid, in periods
    double shift_ = 0; // how far the slow picture was
};

} // namespace updater::detail
