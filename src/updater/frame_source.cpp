#include <updater/frame_source.hpp>

#include <updater/detail/host_clock.hpp>
#include <updater/detail/pacing/display.hpp>

namespace updater {

FrameSource::FrameSource()
    : display_{std::make_shared<detail::Display>()}, clock_{std::make_shared<detail::HostClock>()} {
}

void FrameSource::dispatch(TimePoint now) {
    const auto queue = queue_; // A request may destroy this source.
    display_->observe(now);
    queue->dispatch(now);
}

void FrameSource::set_sync(Sync sync) {
    display_->sync = sync;
}

void FrameSource::set_clock(std::function<TimePoint()> now) {
    clock_->lend(std::move(now));
}

Sync FrameSource::sync() const {
    return display_->sync;
}

} // namespace updater
