#include <updater/detail/pacing/vsync_probe.hpp>

#include <algorithm>
#include <numeric>
#include <span>

namespace updater::detail {
namespace {

Duration delay_for(Duration period) {
    return std::max(period / tuning::delay_part, tuning::least_delay);
}

/// How much longer than a refresh an interval was. A game that barely keeps up may take two
/// refreshes.
Duration excess(Duration interval, Duration period) {
    const bool missed = period > tuning::longest_oversleep && interval > period * 3 / 2;
    return interval - (missed ? 2 : 1) * period;
}

} // namespace

bool VsyncProbe::add(Duration interval, Duration late_by) {
    if (taken_ == 0) {
        undone_ = {};
    }
    undone_ += taken_ < tuning::plain_pictures ? late_by : -late_by;
    // The sum of the intervals must not overflow.
    intervals_.at(taken_) = std::min(interval, 8 * tuning::longest_period);
    taken_ = (taken_ + 1) % intervals_.size();
    if (taken_ > 0) {
        return false;
    }
    if (!absorbed()) {
        --score_;
        return true;
    }
    ++score_;
    ++absorbed_trials_;
    sum_of_periods_ += plain_interval();
    return false;
}

Duration VsyncProbe::delay() const {
    const bool wanted = taken_ >= tuning::plain_pictures && could_be_a_display();
    return wanted ? delay_for(plain_interval()) : Duration::zero();
}

Duration VsyncProbe::plain_interval() const {
    const auto plain = std::span{intervals_}.first<tuning::plain_pictures>();
    return std::accumulate(plain.begin(), plain.end(), Duration{}) / std::ssize(plain);
}

bool VsyncProbe::could_be_a_display() const {
    return plain_interval() <= tuning::longest_period;
}

/// A display's jitter cancels out over several intervals, while a busy loop's delays add up. An
/// uneven busy loop can hide the delays by chance, but then some single interval is far off.
bool VsyncProbe::absorbed() const {
    const Duration period = plain_interval();
    Duration total{};
    Duration worst{};
    for (const Duration interval : intervals_) {
        total += excess(interval, period);
        worst = std::max(worst, abs(excess(interval, period)));
    }
    const Duration all_delays = delay_for(period) * int{tuning::plain_pictures};
    return could_be_a_display() && std::max(abs(total), undone_) < all_delays / 2 &&
           in_ns(worst) < tuning::usual_range * in_ns(period);
}

} // namespace updater::detail
