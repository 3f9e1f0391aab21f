#include <updater/frame_source.hpp>

#include <algorithm>

namespace updater {
namespace {

/// A game presents once for each window. More presents between two dispatches mean a loading
/// screen.
constexpr int most_windows = 8;
/// No frame falls due in a pause, but the host's own loop must go round to find a reason to resume.
constexpr std::chrono::milliseconds paused_wait{100};

} // namespace

void FrameSource::dispatch() {
    const TimePoint time = now();
    throttle_.begin_picture(time);
    dispatch(time - slept_);
}

void FrameSource::dispatch(TimePoint now) {
    const auto queue = queue_; // A request may destroy this source.
    slept_ = {};
    if (const int presents = std::exchange(presents_, 0); presents > 0) {
        windows_ = presents <= most_windows ? presents : 1;
    }
    clock_->alarm().reset();
    display_->observe(now);
    queue->dispatch(now);
}

void FrameSource::pace(TimePoint ready) {
    presents_ = std::min(presents_, most_windows) + 1;
    if (presents_ < windows_) {
        return; // The refresh ends with the last window's present.
    }
    sleep_until(throttle_.next(ready, now()));
    const TimePoint woke = now();
    throttle_.begin_picture(woke);
    slept_ = woke - throttle_.timestamp(woke);
    display_->found_sync = throttle_.sync();
}

void FrameSource::wait() {
    // The next dispatch follows no present, so it has no refresh to be smoothed to.
    display_->found_sync = Sync::unknown;
    slept_ = {};
    const std::optional<TimePoint> due = queue_->next_due();
    // After the clock has jumped back, deadlines mean nothing until the next dispatch.
    if (due && now() >= display_->last_dispatch()) {
        clock_->wait_until(*due == TimePoint::max() ? now() + paused_wait : *due);
    }
}

} // namespace updater
