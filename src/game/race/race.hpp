#pragma once

#include "game/race/runners.hpp"
#include "game/race/timeline.hpp"

#include <updater/updater.hpp>

#include <array>
#include <cstdint>

namespace game {

/// The Race scene. Four runners are each moved by a different way of keeping time, and a flag shows
/// where the clock says that they should be.
class Race {
public:
    enum class Lane : std::uint8_t { updater, interpolated, rearmed_timer, per_refresh };

    static constexpr std::array lanes{Lane::updater, Lane::interpolated, Lane::rearmed_timer,
                                      Lane::per_refresh};
    static constexpr int pixels_per_frame = 10;

    /// How far a runner was seen to move in each of the last refreshes. The array is a ring.
    using Strides = std::array<double, 60>;

    /// Make it just after `loop.start()`, so that both share a time zero. The race begins again
    /// whenever the loop does.
    explicit Race(updater::Updater& loop);

    /// Begins the race again, from this moment. The loop is left alone.
    void line_up();

    /// Says whether the second runner is shown between its last two positions.
    void set_interpolation(bool on) { interpolating_ = on; }
    bool interpolating() const { return interpolating_; }

    /// How far a runner has come, in pixels.
    double distance(Lane lane) const;
    /// The distance at which a runner is to be drawn.
    double shown_distance(Lane lane) const;
    const Strides& strides(Lane lane) const {
        return heat_.strides.at(static_cast<std::size_t>(lane));
    }
    /// How far the clock says that a runner should have come.
    double clock_distance() const { return heat_.clock_frames * pixels_per_frame; }
    /// How many whole frames a runner is ahead of the clock. It is negative for one that is behind.
    std::int64_t lead(Lane lane) const;
    double frames_per_second() const { return loop_.fps().per_second() * loop_.time_scale(); }
    /// The time that Updater has given up in this race.
    updater::Duration dropped() const { return heat_.dropped; }
    /// What a program would give `setInterval` for the current rate.
    std::chrono::milliseconds timer_interval() const;
    const Timeline& timeline() const { return heat_.timeline; }

private:
    /// All that `line_up` forgets.
    struct Heat {
        Runner on_updater;
        BlendedRunner blended;
        TimerRunner on_timer;
        RefreshRunner per_refresh;
        double clock_frames = 0;
        std::array<double, lanes.size()> last_shown{};
        std::array<Strides, lanes.size()> strides{};
        std::size_t oldest_stride = 0;
        updater::Duration dropped{};
        std::int64_t frames_dropped = 0;
        Timeline timeline;
    };

    double updater_clock();
    void refresh();
    void follow_a_step();
    void note_strides();

    updater::Updater& loop_;
    Heat heat_;
    bool interpolating_ = true;
    // These are the loop's figures at the last refresh.
    updater::Duration elapsed_{};
    updater::Duration dropped_{};
    updater::MemberScope scope_{loop_};
};

} // namespace game
