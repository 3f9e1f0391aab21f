#include <updater/detail/pacing/recent_intervals.hpp>

#include <algorithm>
#include <cmath>

namespace updater::detail {

/// The median finds the usual intervals. Their mean is more exact, as each one's jitter cancels
/// the next one's.
double RecentIntervals::usual_ns() const {
    auto sorted = ns_;
    std::ranges::sort(sorted);
    const double median = sorted.at(sorted.size() / 2);
    double sum = 0;
    double count = 0;
    for (const double interval : sorted) {
        if (std::abs(interval - median) <= tuning::usual_range * median) {
            sum += interval;
            ++count;
        }
    }
    return sum / count;
}

} // namespace updater::detail
