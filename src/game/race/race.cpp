#include "game/race/race.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

constexpr std::size_t most_footprints = 400;

} // namespace

Race::Race(updater::Updater& loop) : loop_{loop} {
    move_smoothly();
    scope_.add(&Race::follow_a_step, this);  // It acts only in a pause.
    scope_.on_refresh(&Race::refresh, this); // It moves the flag and the other two runners.
}

// The lesson shows these three, so their lines are short.

void Race::move_by_timer(Duration now) {
    if (now >= deadline_) {
        timer_x_ += 10;
        // Counting from now forgets the lateness.
        deadline_ = now + timer_interval();
    }
}

void Race::move_by_refresh() {
    // It asks neither the clock nor the fps.
    refresh_x_ += 10;
}

void Race::move_smoothly() {
    scope_.add([this] { glide_.set(glide_.get() + 10); });
}

void Race::line_up() {
    clock_frames_ += static_cast<double>(lead(Lane::updater));
    timer_x_ = refresh_x_ = walker_.x;
    footprints_ = {};
    timeline_ = {};
}

std::int64_t Race::distance(Lane lane) const {
    return std::array{walker_.x, glide_.get(), timer_x_, refresh_x_}.at(
        static_cast<std::size_t>(lane));
}

double Race::shown_distance(Lane lane) const {
    if (lane == Lane::interpolated && interpolating_) {
        return glide_.drawn(); // between the last two frames
    }
    return static_cast<double>(distance(lane));
}

std::int64_t Race::lead(Lane lane) const {
    // A runner on time is between none and one frame ahead, since a frame runs as it begins.
    const double ahead =
        (static_cast<double>(distance(lane)) - clock_distance()) / pixels_per_frame;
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
        timer_x_ += pixels_per_frame;
        refresh_x_ += pixels_per_frame;
        clock_frames_ += 1;
        leave_footprints();
        timeline_.interrupt();
    }
}

void Race::leave_footprints() {
    ++footprints_left_;
    for (const Lane lane : lanes) {
        std::deque<double>& prints = footprints_.at(static_cast<std::size_t>(lane));
        prints.push_back(shown_distance(lane));
        if (prints.size() > most_footprints) {
            prints.pop_front();
        }
    }
}

/// `elapsed()` is the raw clock less pauses, so all lanes pause together.
void Race::refresh() {
    const updater::Duration now = loop_.elapsed();
    const std::chrono::duration<double> interval = now - std::exchange(elapsed_, now);
    if (interval.count() < 0) { // The loop has started again, and so does the race.
        walker_.x = timer_x_ = refresh_x_ = 0;
        footprints_ = {};
        glide_.teleport(0);
        clock_frames_ = 0;
        deadline_ = dropped_ = {};
        timeline_ = {};
    }
    if (interval.count() <= 0) {
        return;
    }
    clock_frames_ += interval.count() * frames_per_second();
    move_by_timer(now);
    move_by_refresh();
    leave_footprints();
    const bool is_behind = loop_.stats().lag > Duration::zero();
    timeline_.record({now, updater_clock(), walker_.x / pixels_per_frame,
                      timer_x_ / pixels_per_frame, is_behind},
                     frames_per_second());
}

/// The flag's clock falls out of step with Updater's by a part of a frame when time is dropped or
/// the rate changes. The timeline needs the moments at which frames really fall due.
double Race::updater_clock() {
    const auto in_frames = [this](std::chrono::duration<double> time) {
        return time.count() * frames_per_second();
    };
    const updater::Stats stats = loop_.stats();
    frames_dropped_ +=
        std::llround(in_frames(stats.dropped - std::exchange(dropped_, stats.dropped)));
    return static_cast<double>(loop_.frame() + frames_dropped_) - 1 + loop_.alpha() +
           in_frames(stats.lag);
}

} // namespace game
