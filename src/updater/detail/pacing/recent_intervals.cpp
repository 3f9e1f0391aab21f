#include <updater/detail/pacing/recent_intervals.hpp>

#include <algorithm>

namespace updater::detail {

Duration RecentIntervals::median() const {
    auto sorted = intervals_;
    std::ranges::sort(sorted);
    return sorted.at(sorted.size() / 2);
}

double RecentIntervals::usual_ns() const {
    const Duration middle = median();
    double sum = 0;
    double count = 0;
    for (const Duration interval : intervals_) {
        if (abs(interval - middle) <= tuning::usual_range * middle) {
            sum += in_ns(interval);
            ++count;
        }
    }
    return sum / count;
}

} // namespace updater::detail
