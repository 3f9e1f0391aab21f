#pragma once

#include <updater/detail/pacing/display.hpp>
#include <updater/time.hpp>

namespace updater::detail {

/// Where the frame boundaries lie, before this interval is added.
struct FrameGrid {
    /// A frame's length in real time; 0 while paused or at time scale 0.
    double length_ns = 0;
    /// The pacer's fractional phase, in (0, 1].
    double alpha = 1;
};

/// Replaces the time between wake-ups with the time between the display's refreshes.
///
/// It only ever moves time from one interval to another: what it has taken in and not handed on
/// is kept to the nanosecond. Without a steady display it hands on raw time.
class VsyncFilter {
public:
    VsyncFilter(const Display& display, bool enabled) : display_{display}, enabled_{enabled} {}

    /// Forgets the time that it holds. What is known of the display stays.
    void restart();

    /// Call it for every refresh, paused ones too. Takes and returns zero or more.
    Duration smooth(Duration raw_interval, FrameGrid frames);

    /// While off, it hands on raw time.
    void set_enabled(bool on) { enabled_ = on; }
    bool enabled() const { return enabled_; }

private:
    bool wants_smoothing() const { return enabled_ && display_.sync() == Sync::on; }
    bool smoothing() const { return enabled_ && display_.locked(); }
    Duration step_on_grid(FrameGrid frames) const;
    Duration step_off_grid(Duration raw_interval) const;

    const Display& display_;
    Duration owed_{}; // negative when it has handed on more than has passed
    bool enabled_;
    bool on_grid_ = false; // whether the last interval was smoothed
};

} // namespace updater::detail
