#include <updater/detail/pacing/limiter_detector.hpp>

#include <updater/detail/pacing/wake_up.hpp>

#include <algorithm>
#include <cmath>

namespace updater::detail {

void LimiterDetector::add(Duration interval, Duration before_present, Duration usual) {
    if (pictures_left_ == 0) {
        if (ratio(before_present, usual) < 1 + jitter || interval > usual * tuning::most_covered) {
            return;
        }
        pictures_left_ = tuning::batch_size;
        period_ = usual;
        shift_ = ratio(interval, period_) - 1;
        phase_ = shift_;
    } else if (ratio(interval, period_) > 1 + jitter) {
        pictures_left_ = 0; // A second delay hides what became of the first.
        return;
    } else {
        phase_ += ratio(interval, period_) - 1;
    }

    if (WakeUp{.time = phase_}.prompt()) {
        evidence_ = std::max(evidence_ - 1, 0);
        pictures_left_ = 0;
    } else if (--pictures_left_ == 0 && std::abs(phase_ - shift_) < jitter) {
        evidence_ = std::min(evidence_ + 1, 2 * tuning::grids_that_prove_a_limiter);
    }
}

} // namespace updater::detail
