#include "pace/paced_loop.hpp"

#include <cmath>
#include <utility>

namespace pace {

PacedLoop::PacedLoop(updater::Rate fps, bool smoothing)
    : loop_{display_, {.smoothing = smoothing}} {
    display_.set_clock([] { return updater::TimePoint{}; }); // A log's frames take no time here.
    loop_.start(fps);
}

PacedLoop::Step PacedLoop::run(const LoggedFrame& frame, double refresh) {
    origin_ = origin_.value_or(frame.time);
    const std::int64_t before = loop_.frame();
    // Where the log does not say, vsync is assumed.
    display_.set_sync(frame.sync == updater::Sync::off ? updater::Sync::off : updater::Sync::on);
    display_.dispatch(
        updater::TimePoint{updater::Duration{std::llround((frame.time - *origin_) * 1e6)}});

    const double drawn =
        (static_cast<double>(loop_.frame()) + loop_.alpha()) * 1000 / loop_.fps().per_second();
    Step step{.frames = loop_.frame() - before, .drawn = drawn - drawn_};
    hiccups_.record(loop_, step.frames);
    if (frame.shown) {
        errors_ = std::exchange(knows_when_shown_, true) ? errors_ : Errors{};
        step.error = show(drawn, *frame.shown);
    } else if (!knows_when_shown_ && frame.time > *origin_) {
        show(drawn_, refresh);
    }
    drawn_ = drawn;
    return step;
}

std::optional<double> PacedLoop::show(double drawn, double when) {
    const double moved = drawn - std::exchange(errors_.drawn, drawn);
    const std::optional<double> before = std::exchange(errors_.shown, when);
    if (!before || when < *before) {
        return std::nullopt;
    }
    const double error = moved - (when - *before);
    errors_.sum += std::abs(error);
    ++errors_.count;
    return error;
}

} // namespace pace
