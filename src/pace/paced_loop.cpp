#include "pace/paced_loop.hpp"

#include <cmath>

namespace pace {

PacedLoop::PacedLoop(updater::Rate fps, bool smoothing)
    : loop_{display_, {.smoothing = smoothing}} {
    display_.set_clock([] { return updater::TimePoint{}; }); // A log's frames take no time here.
    loop_.start(fps);
}

PacedLoop::Step PacedLoop::run(const LoggedFrame& frame) {
    origin_ = origin_.value_or(frame.time);
    const std::int64_t before = loop_.frame();
    // Where the log does not say, vsync is assumed.
    display_.set_sync(frame.sync == updater::Sync::off ? updater::Sync::off : updater::Sync::on);
    display_.dispatch(
        updater::TimePoint{updater::Duration{std::llround((frame.time - *origin_) * 1e6)}});

    Step step{.frames = loop_.frame() - before};
    hiccups_.record(loop_, step.frames);
    const double drawn =
        (static_cast<double>(loop_.frame()) + loop_.alpha()) * 1000 / loop_.fps().per_second();
    if (drawn_) {
        step.drawn = drawn - *drawn_;
    }
    drawn_ = drawn;
    if (frame.shown) {
        if (on_screen_ && *frame.shown >= on_screen_->shown) {
            step.error = drawn - on_screen_->drawn - (*frame.shown - on_screen_->shown);
            error_sum_ += std::abs(*step.error);
            ++error_count_;
        }
        on_screen_ = {drawn, *frame.shown};
    }
    return step;
}

std::optional<double> PacedLoop::mean_error() const {
    if (error_count_ == 0) {
        return std::nullopt;
    }
    return error_sum_ / static_cast<double>(error_count_);
}

} // namespace pace
