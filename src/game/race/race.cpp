#include "game/race/race.hpp"

#include <algorithm>
#include <cmath>

namespace game {

Race::Race(updater::Updater& loop) : loop_{loop} {
    scope_.add(&Runner::run_frame, &heat_.on_updater);
    scope_.add(&BlendedRunner::run_frame, &heat_.blended);
    scope_.add(&Race::follow_a_step, this);  // It acts only in a pause.
    scope_.on_refresh(&Race::refresh, this); // It moves the other runners.
}

void Race::line_up() {
    heat_ = {};
    heat_.clock_frames = loop_.alpha() - 1; // The runners stand at the end of the current frame.
}

double Race::distance(Lane lane) const {
    return std::array{heat_.on_updater.x, heat_.blended.x, heat_.on_timer.x, heat_.per_refresh.x}
        .at(static_cast<std::size_t>(lane));
}

double Race::shown_distance(Lane lane) const {
    return lane == Lane::interpolated && interpolating_ ? heat_.blended.where_to_draw(loop_.alpha())
                                                        : distance(lane);
}

std::int64_t Race::lead(Lane lane) const {
    // A runner on time is between none and one frame ahead, since a frame runs as it begins.
    const double ahead = (distance(lane) - clock_distance()) / pixels_per_frame;
    return static_cast<std::int64_t>(ahead - 0.5);
}

std::chrono::milliseconds Race::timer_interval() const {
    constexpr double slowest = 0.001;
    return std::chrono::milliseconds{
        static_cast<std::int64_t>(1000 / std::max(frames_per_second(), slowest))};
}

/// When the user steps the paused loop, the clock and the other runners take a step too.
void Race::follow_a_step() {
    if (loop_.paused()) {
        heat_.on_timer.run_frame();
        heat_.per_refresh.run_frame();
        heat_.clock_frames += 1;
        note_strides();
        heat_.timeline.interrupt();
    }
}

void Race::note_strides() {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        const double shown = shown_distance(lanes[lane]);
        heat_.strides[lane][heat_.oldest_stride] =
            shown - std::exchange(heat_.last_shown[lane], shown);
    }
    heat_.oldest_stride = (heat_.oldest_stride + 1) % Strides{}.size();
}

/// `elapsed()` is the raw clock less pauses, so all lanes pause together.
void Race::refresh() {
    const updater::Duration now = loop_.elapsed();
    const std::chrono::duration<double> interval = now - std::exchange(elapsed_, now);
    if (interval.count() < 0) { // The loop has started again, and so does the race.
        line_up();
        dropped_ = {};
    }
    if (interval.count() <= 0) {
        return;
    }
    heat_.clock_frames += interval.count() * frames_per_second();
    // A timer counts whole milliseconds. It rings for a refresh that comes exactly on time, too.
    heat_.on_timer.fps =
        std::chrono::duration<double>{1} / (timer_interval() - updater::Duration{1});
    heat_.on_timer.refresh(interval.count());
    heat_.per_refresh.refresh();
    note_strides();
    const bool is_behind = loop_.stats().lag > updater::Duration::zero();
    const std::int64_t timer_ran = std::llround(heat_.on_timer.x / pixels_per_frame);
    heat_.timeline.record({now, updater_clock(), loop_.frame(), timer_ran, is_behind},
                          frames_per_second());
}

/// The flag's clock falls out of step with Updater's by a part of a frame when time is dropped or
/// the rate changes. The timeline needs the moments at which frames really fall due.
double Race::updater_clock() {
    const auto in_frames = [this](std::chrono::duration<double> time) {
        return time.count() * frames_per_second();
    };
    const updater::Stats stats = loop_.stats();
    const updater::Duration lately = stats.dropped - std::exchange(dropped_, stats.dropped);
    heat_.dropped += lately;
    heat_.frames_dropped += std::llround(in_frames(lately));
    return static_cast<double>(loop_.frame() + heat_.frames_dropped) - 1 + loop_.alpha() +
           in_frames(stats.lag);
}

} // namespace game
