#include <updater/detail/pacing/late_start.hpp>

#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updater::detail {

TimePoint LateStart::next(TimePoint ready, TimePoint now, Duration probed, Duration usual) {
    const TimePoint last_return = std::exchange(last_return_, now);
    const Duration work = ready - start_.value_or(ready);
    // Work that is longer than a refresh makes `usual` too long. A sleep that filled `usual` would
    // then keep the pictures slow for good.
    const Duration period = work > probed ? probed : usual;
    const double cost = ratio(work, period);

    track_drift(now - last_return, period);
    // A picture that comes just in time can put a compositor off its beat, even if it is not
    // missed.
    const bool off_beat = std::abs(drift_) > tuning::visibly_off_beat;
    const bool had_slept = start_ > last_return;
    const bool cost_was_expected = cost < expected_cost() + 2 * tuning::latency_margin;
    if (off_beat && had_slept && cost_was_expected) {
        widen_margin(now);
    }
    remember_cost(cost, period);
    if (off_beat || !start_) {
        longest_ = 1; // This stops the sleep until the display has shown its own rhythm again.
        drift_ = 0;
    }
    if (now > kept_until_) {
        extra_margin_ *= 1 - ratio(period, tuning::memory_of_surprises);
    }

    const double needed = expected_cost() + tuning::latency_margin + extra_margin_;
    const double spare = 1 - needed - std::max(drift_, 0.0) - head_start(now, period);
    start_ = now + std::chrono::duration_cast<Duration>(std::max(spare, 0.0) * period);
    return *start_;
}

/// The drift shrinks by up to `slack` at each present, so that jitter and a slightly wrong period
/// do not add up. An interval of 1.2 periods adds 0.2, which is gone four presents later.
void LateStart::track_drift(Duration interval, Duration period) {
    drift_ += ratio(interval, period) - 1 - std::clamp(drift_, -tuning::slack, tuning::slack);
}

double LateStart::expected_cost() const {
    return std::max(longest_, spike_);
}

void LateStart::remember_cost(double cost, Duration period) {
    const double faded_longest = longest_ * (1 - ratio(period, tuning::memory_of_work));
    longest_ = std::clamp(cost, faded_longest, 1.0);

    // A spike that costs more than a whole period misses its refresh however early it begins.
    const bool last_was_spike = last_cost_ > 2 * std::max(cost_before_, cost);
    if (last_was_spike && last_cost_ < 1) {
        spike_ = std::max(spike_, std::min(last_cost_, worst_spike_));
        worst_spike_ = std::max(worst_spike_, last_cost_);
    }
    cost_before_ = std::exchange(last_cost_, cost);
    const double fade = 1 - ratio(period, tuning::memory_of_surprises);
    spike_ *= fade;
    worst_spike_ *= fade;
}

/// A present that is off the beat while the margin fades shows that the margin is still needed. The
/// margin is then kept for twice as long as it lasted, so that the trouble comes ever more seldom.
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
    // Picture by picture, the result is 1/8, 2/8, 3/8, 4/8, 3/8, 2/8, 1/8, and then 0.
    const double moved = ratio(now - checked_, period) / tuning::unnoticed_part;
    return std::max(std::min(moved, 1 - moved), 0.0);
}

} // namespace updater::detail
