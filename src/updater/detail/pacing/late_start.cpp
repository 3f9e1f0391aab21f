#include <updater/detail/pacing/late_start.hpp>

#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updater::detail {

TimePoint LateStart::next(TimePoint ready, TimePoint now, Duration probed, Duration usual) {
    const TimePoint last_return = std::exchange(last_return_, now);
    const Duration work = ready - start_.value_or(ready);
    // If the game itself has slowed the pictures down, a sleep would keep them slow.
    const Duration period = work > probed ? probed : usual;
    const double cost = ratio(work, period);

    behind_ +=
        ratio(now - last_return, period) - 1 - std::clamp(behind_, -tuning::slack, tuning::slack);
    // A picture that comes just in time can upset a compositor's rhythm, even if it is not missed.
    const bool upset = std::abs(behind_) > tuning::visible_upset;
    const bool was_foreseen = cost < std::max(longest_, spike_) + 2 * tuning::latency_margin;
    if (upset && start_ > last_return && was_foreseen) {
        widen_margin(now); // The picture began late, and its own cost does not explain the upset.
    }
    remember_cost(cost, period);
    if (upset || !start_) {
        longest_ = 1; // This stops the sleep until the display has shown its own rhythm again.
        behind_ = 0;
    }
    if (now > kept_until_) {
        extra_margin_ *= 1 - ratio(period, tuning::memory_of_surprises);
    }

    const double needed = std::max(longest_, spike_) + tuning::latency_margin + extra_margin_;
    const double spare = 1 - needed - std::max(behind_, 0.0) - head_start(now, period);
    start_ = now + std::chrono::duration_cast<Duration>(std::max(spare, 0.0) * period);
    return *start_;
}

void LateStart::remember_cost(double cost, Duration period) {
    longest_ = std::clamp(cost, longest_ * (1 - ratio(period, tuning::memory_of_work)), 1.0);
    // Spikes are rare, and so are remembered for longer. No start is early enough for one above 1.
    if (last_cost_ < 1 && last_cost_ > 2 * std::max(cost_before_, cost)) {
        spike_ = std::max(spike_, std::min(last_cost_, worst_spike_));
        worst_spike_ = std::max(worst_spike_, last_cost_);
    }
    cost_before_ = std::exchange(last_cost_, cost);
    const double fade = 1 - ratio(period, tuning::memory_of_surprises);
    spike_ *= fade;
    worst_spike_ *= fade;
}

/// An upset that comes while the margin fades shows that the margin is still needed. It is then
/// kept for twice as long as it lasted, so that such upsets die away.
void LateStart::widen_margin(TimePoint now) {
    const bool was_fading = extra_margin_ > tuning::latency_margin / 2 && now > kept_until_;
    kept_until_ = was_fading ? now + 2 * (now - widened_) : now;
    widened_ = now;
    extra_margin_ += tuning::latency_margin;
}

/// A late start hides a display that could show two pictures in the time of one. So every few
/// seconds the start moves half a period earlier and back, in steps too small to show.
double LateStart::head_start(TimePoint now, Duration period) {
    if (abs(now - checked_) > tuning::time_between_checks) {
        checked_ = now;
    }
    const double moved = ratio(now - checked_, period) / tuning::unnoticed_part;
    return std::max(std::min(moved, 1 - moved), 0.0);
}

} // namespace updater::detail
