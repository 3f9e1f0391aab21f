#pragma once

#include <updater/detail/pacing/display.hpp>
#include <updater/time.hpp>

namespace updater::detail {

/// Where the frame boundaries lie, before this interval is added.
struct FrameGrid {
    /// A frame's length in real time; 0 while paused or at time scale 0.
    double length_ns = 0;
    /// How much of the last frame has passed: above 0, and at most 1.
    double alpha = 1;
};

/// Replaces the time between wake-ups with the time between the display's refreshes.
///
/// The filter only moves time between intervals, and loses none: 19 ms and then 14.3 ms become
/// 16.7 ms twice. Without a steady display it hands on the raw intervals.
class VsyncFilter {
public:
    VsyncFilter(const Display& display, bool enabled) : display_{display}, enabled_{enabled} {}

    /// Forgets the time that is owed. What is known of the display stays.
    void restart();

    /// Call it for every refresh, paused ones too. Takes and returns zero or more.
    Duration smooth(Duration raw_interval, FrameGrid frames);

    /// While the filter is off, it hands on raw time.
    void set_enabled(bool on) { enabled_ = on; }
    bool enabled() const { return enabled_; }

private:
    bool wants_smoothing() const { return enabled_ && display_.sync() == Sync::on; }
    bool smoothing() const { return enabled_ && display_.locked(); }
    Duration step_on_grid(FrameGrid frames) const;
    Duration step_off_grid(Duration raw_interval) const;

    const Display& display_;
    Duration owed_{}; // real time that has passed, less what has been handed on
    bool enabled_;
    bool on_grid_ = false; // whether the last interval was smoothed
};

} // namespace updater::detail
