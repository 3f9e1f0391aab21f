#include <updater/detail/pacing/limiter_detector.hpp>

#include <updater/detail/pacing/wake_up.hpp>

#include <algorithm>
#include <cmath>

namespace updater::detail {

void LimiterDetector::add(Duration interval, Duration before_present, Duration usual) {
    const double lateness = ratio(interval, usual) - 1;
    if (pictures_left_ > 0) {
        phase_ += lateness;
    } else if (ratio(before_present, usual) > 1 + jitter && lateness < tuning::most_covered) {
        pictures_left_ = tuning::batch_size;
        phase_ = shift_ = lateness;
    } else {
        return;
    }

    if (WakeUp{.time = phase_}.prompt()) {
        evidence_ = std::max(evidence_ - 1, 0);
        pictures_left_ = 0;
    } else if (--pictures_left_ == 0 && std::abs(phase_ - shift_) < jitter) {
        evidence_ = std::min(evidence_ + 1, 2 * tuning::grids_that_prove_a_limiter);
    }
}

} // namespace updater::detail
