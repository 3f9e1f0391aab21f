#include <updater/detail/pacing/picture_tracker.hpp>
#include <updater/detail/pacing/tuning.hpp>

#include <cmath>

namespace updater::detail {
namespace {

/// Whether the wake-up is too far behind for any queue to be the reason.
bool out_of_reach(WakeUp last, WakeUp wake) {
    // Slow frames differ in length. Two long intervals that are alike come from a slower display,
    // or from a game that is too slow for this one, and neither will catch up.
    const bool steadily_slow =
        wake.interval > 1 + jitter && std::abs(wake.interval - last.interval) < jitter;
    return wake.behind() > (steadily_slow ? 1 : tuning::most_covered);
}

/// Whether an early wake-up lies on a new grid. A compositor that was late for one refresh may show
/// the next picture at once, and count its refreshes from there.
bool has_shifted(WakeUp last, WakeUp wake) {
    const bool was_late = last.lateness > jitter && last.interval > 1 + jitter;
    const bool is_as_early = last.lateness < -jitter && std::abs(wake.interval - 1) < jitter;
    return wake.lateness > jitter - 1 && (was_late || is_as_early);
}

} // namespace

void PictureTracker::start(double time, double refresh) {
    state_ = State::following;
    last_ = {.time = time, .interval = 1, .lateness = time - refresh};
    picture_ = refresh;
    step_ = 1;
}

void PictureTracker::observe(double time) {
    WakeUp wake{.time = time, .interval = time - last_.time, .lateness = time - (picture_ + 1)};
    const bool may_creep = last_.behind() < 1 || wake.behind() > last_.behind();
    if (wake.was_slow() || (state_ == State::following && may_creep)) {
        has_crept_ = !wake.was_slow();
    }
    const double picture = state_ == State::following ? follow(wake) : find_grid(wake);
    wake.lateness = time - picture;
    last_ = wake;
    step_ = picture - picture_;
    picture_ = picture;
}

double PictureTracker::follow(WakeUp wake) {
    const bool is_on_new_grid = step_ == 1 && has_shifted(last_, wake);
    if (wake.lateness < -jitter && !is_on_new_grid) {
        // This is an extra wake-up or a faster display, and raw time is right for both. But
        // straight after a miss, an early wake-up more likely means that a queue covered that
        // refresh after all.
        if (step_ > 1) {
            misses_.suspect_queue();
        }
        state_ = State::woke_early;
        return wake.time;
    }
    if (out_of_reach(last_, wake)) {
        misses_.count_miss();
        state_ = State::lost;
        return std::round(wake.time);
    }
    const bool missed = wake.behind() >= 1 && !has_crept_ && misses_.proves_miss(last_, wake);
    return picture_ + 1 + (missed ? wake.behind() : 0);
}

/// After one early wake-up, one prompt wake-up finds the grid again. Once the grid is lost, that
/// takes prompt wake-ups on two refreshes in a row.
double PictureTracker::find_grid(WakeUp wake) {
    const bool one_was_short = last_.interval < 1 - jitter && wake.interval > 1 - jitter;
    if (state_ == State::woke_early && one_was_short && !wake.prompt()) {
        state_ = State::following; // The refreshes have shifted, and `RefreshGrid` will follow.
        return picture_ + 1;
    }
    const bool in_a_row = last_.prompt() && std::round(wake.time) == std::round(last_.time) + 1;
    const bool found = wake.prompt() && (state_ == State::woke_early || in_a_row);
    state_ = found ? State::following : State::lost;
    return std::round(wake.time);
}

} // namespace updater::detail
