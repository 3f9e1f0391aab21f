#include <updater/detail/pacing/late_start.hpp>

#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {

TimePoint LateStart::next(TimePoint ready, TimePoint now, Duration period) {
    const auto refreshes = [period](Duration time) { return in_ns(time) / in_ns(period); };
    const auto fade = [period](Duration memory) { return 1 - in_ns(period) / in_ns(memory); };
    const TimePoint last_return = std::exchange(last_return_, now);
    const double cost = refreshes(ready - start_.value_or(ready));
    // On a display that has become faster, each miss costs only a part of the period that we know.
    lost_ = std::max(lost_ + refreshes(now - last_return) - 1 - tuning::slack, 0.0);
    const bool missed = !start_ || lost_ > 0.5;
    lost_ = missed ? 0 : lost_;
    const bool had_slept = start_ > last_return;
    if (missed && had_slept && cost < std::max(longest_, spike_) + tuning::latency_margin) {
        // The picture's own cost does not explain the miss.
        extra_margin_ += tuning::latency_margin;
    }
    // Spikes are rare, and so are remembered for longer. No start is early enough for one above 1.
    if (last_cost_ < 1 && last_cost_ > 2 * std::max(cost_before_, cost)) {
        spike_ = std::max(spike_, std::min(last_cost_, worst_spike_));
        worst_spike_ = std::max(worst_spike_, last_cost_);
    }
    cost_before_ = std::exchange(last_cost_, cost);
    longest_ = missed ? 1 : std::clamp(cost, longest_ * fade(tuning::memory_of_work), 1.0);
    spike_ *= fade(tuning::memory_of_surprises);
    worst_spike_ *= fade(tuning::memory_of_surprises);
    extra_margin_ *= fade(tuning::memory_of_surprises);

    const double spare = 1 - std::max(longest_, spike_) - tuning::latency_margin - extra_margin_;
    start_ = now + std::chrono::duration_cast<Duration>(std::max(spare, 0.0) * period);
    return *start_;
}

} // namespace updater::detail
