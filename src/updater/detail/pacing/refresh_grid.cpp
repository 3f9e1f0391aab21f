#include <updater/detail/pacing/refresh_grid.hpp>

#include <updater/detail/pacing/wake_up.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updater::detail {
namespace {

/// A line needs two points before it can judge a third.
constexpr int unjudged_points = 2;

} // namespace

void RefreshGrid::observe(Duration interval) {
    is_new_ = false;
    recent_.add(interval);
    if (period_ns() > 0) {
        place_on_grid(in_ns(interval));
        follow_shift(in_ns(interval));
        if (batch_.size == tuning::batch_size) {
            finish_batch();
        }
    } else if (recent_.is_full()) {
        unlock();
    }
}

void RefreshGrid::unlock() {
    line_ = Line{recent_.usual_ns()};
    now_ = {};
    batch_ = {};
    points_ = 0;
    misfits_ = 0;
    locked_ = false;
}

void RefreshGrid::place_on_grid(double interval_ns) {
    now_.ns += interval_ns;
    const double periods = lateness_ns() / period_ns();
    // Rounding to the nearest refresh would turn every very late wake-up into a miss.
    const double refreshes =
        periods < 0.5 ? 0 : std::max(1.0, std::floor(periods + tuning::prompt_before));
    now_.refresh += refreshes;

    ++batch_.size;
    // Half the rate would fit the line too, so only a wake-up one refresh after the last counts.
    if (refreshes == 1 && (!batch_.promptest || lateness_ns() < batch_.least_lateness_ns)) {
        batch_.least_lateness_ns = lateness_ns();
        batch_.promptest = now_;
    }
}

/// A compositor that was late may move all of its later refreshes. A batch of wake-ups that are all
/// equally far off the grid gives the new phase, and the period is kept. Wake-ups that have crept
/// off the grid mean a new period instead.
void RefreshGrid::follow_shift(double interval_ns) {
    const double lateness = lateness_ns() / period_ns();
    const bool jumped = std::abs(interval_ns / period_ns() - 1) > jitter;
    if (jumped) {
        chances_ = tuning::batch_size * tuning::misfits_to_unlock;
    } else if (chances_ > 0) {
        --chances_;
    }
    const bool off_grid = locked_ && chances_ > 0 && !WakeUp{.time = lateness}.prompt();
    if (!off_grid || std::abs(lateness - shift_.lateness) > tuning::slack) {
        shift_ = {.lateness = lateness};
    } else if (++shift_.wake_ups == tuning::batch_size) {
        line_.shift(lateness_ns());
        shift_ = {};
        batch_ = {};
        misfits_ = 0;
        chances_ = 0;
        is_new_ = true;
    }
}

void RefreshGrid::finish_batch() {
    const Batch batch = std::exchange(batch_, {});
    if (fits(batch)) {
        line_.add(*batch.promptest);
        misfits_ = 0;
        points_ = std::min(points_ + 1, tuning::points_to_lock);
        is_new_ = !locked_ && has_earned_lock();
        locked_ = locked_ || is_new_;
    } else if (!locked_ || ++misfits_ == tuning::misfits_to_unlock) {
        unlock();
    }
}

bool RefreshGrid::has_earned_lock() const {
    return points_ == tuning::points_to_lock &&
           std::abs(recent_.usual_ns() - period_ns()) <= tuning::period_tolerance * period_ns();
}

bool RefreshGrid::fits(const Batch& batch) const {
    if (!batch.promptest || period_ns() > in_ns(tuning::longest_period)) {
        return false;
    }
    return points_ < unjudged_points ||
           std::abs(batch.least_lateness_ns) <= tuning::prompt_after * period_ns();
}

void RefreshGrid::Line::add(Point point) {
    const double error = point.ns - at(point.refresh);
    const double distance = point.refresh - mean_.refresh;
    weight_ = weight_ * tuning::fade + 1;
    mean_.refresh += distance / weight_;
    mean_.ns += (point.ns - mean_.ns) / weight_;

    const double leverage = point.refresh - mean_.refresh;
    spread_ = spread_ * tuning::fade + distance * leverage;
    slope_ += error * leverage / spread_;
}

} // namespace updater::detail
