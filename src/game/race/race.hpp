#pragma once

#include "game/race/timeline.hpp"
#include "game/race/walker.hpp"

#include <updater/updater.hpp>

#include <array>
#include <cstdint>
#include <deque>

namespace game {

/// The Race scene. Four runners are each moved by a different way of keeping time, and a flag shows
/// where the clock says that they should be.
class Race {
public:
    enum class Lane : std::uint8_t { updater, interpolated, rearmed_timer, per_refresh };

    static constexpr std::array lanes{Lane::updater, Lane::interpolated, Lane::rearmed_timer,
                                      Lane::per_refresh};
    static constexpr int pixels_per_frame = 10;

    /// Make it just after `loop.start()`, so that both share a time zero.
    explicit Race(updater::Updater& loop);

    /// Brings the flag and the other runners to Updater's runner, and wipes the footprints and the
    /// timeline. The loop is left alone.
    void line_up();

    /// Says whether the second runner is shown between its last two positions.
    void set_interpolation(bool on) { interpolating_ = on; }
    bool interpolating() const { return interpolating_; }

    /// How far a runner has come, in pixels.
    std::int64_t distance(Lane lane) const;
    /// The distance at which a runner is to be drawn.
    double shown_distance(Lane lane) const;
    /// Where a runner was shown in each of the last few hundred refreshes, oldest first.
    const std::deque<double>& footprints(Lane lane) const {
        return footprints_.at(static_cast<std::size_t>(lane));
    }
    /// How many footprints each runner has left, including those that have been forgotten.
    std::size_t footprints_left() const { return footprints_left_; }
    /// How far the clock says that a runner should have come.
    double clock_distance() const { return clock_frames_ * pixels_per_frame; }
    /// How many whole frames a runner is ahead of the clock. It is negative for one that is behind.
    std::int64_t lead(Lane lane) const;
    /// What a program would give `setInterval` for the current rate.
    std::chrono::milliseconds timer_interval() const;
    const Timeline& timeline() const { return timeline_; }

private:
    using Duration = updater::Duration;

    void move_by_timer(Duration now);
    void move_by_refresh();
    void move_smoothly();
    double updater_clock();
    double frames_per_second() const { return loop_.fps().per_second() * loop_.time_scale(); }
    void refresh();
    void follow_a_step();
    void leave_footprints();

    updater::Updater& loop_;
    Walker walker_{loop_};
    updater::Interpolated<std::int64_t> glide_{loop_, 0};
    std::int64_t timer_x_ = 0;
    std::int64_t refresh_x_ = 0;
    std::array<std::deque<double>, lanes.size()> footprints_{};
    bool interpolating_ = true;
    std::size_t footprints_left_ = 0;
    double clock_frames_ = 0;
    Duration elapsed_{};
    Duration deadline_{}; // of the timer
    Duration dropped_{};
    std::int64_t frames_dropped_ = 0;
    Timeline timeline_;
    updater::MemberScope scope_{loop_};
};

} // namespace game
