#include <updater/detail/pacing/miss_detector.hpp>
#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>

namespace updater::detail {

bool MissDetector::proves_miss(WakeUp last, WakeUp wake) {
    // A display that has halved its rate misses every other refresh, however the wake-ups jitter.
    const bool after_miss = last.was_slow() && last.behind() < 1;
    if (misses_to_prove_ == 0 && (after_miss || (last.prompt() && wake.prompt()))) {
        return true;
    }

    if (wake.behind() != last.behind()) {
        waits_ = 0;
    } else if (wake.prompt()) {
        ++waits_;
    }
    if (!wake.prompt()) {
        suspect_queue(); // Without a queue, present would have waited for a refresh.
    }

    if (waits_ < tuning::waits_that_prove_a_miss) {
        return false;
    }
    count_miss();
    return true;
}

void MissDetector::count_miss() {
    misses_to_prove_ = std::max(misses_to_prove_ - 1, 0);
}

void MissDetector::suspect_queue() {
    misses_to_prove_ = tuning::misses_that_disprove_a_queue;
}

} // namespace updater::detail
