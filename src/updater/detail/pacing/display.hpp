#pragma once

#include <updater/detail/pacing/picture_tracker.hpp>
#include <updater/detail/pacing/refresh_grid.hpp>
#include <updater/sync.hpp>
#include <updater/time.hpp>

#include <cmath>
#include <optional>

namespace updater::detail {

/// What a frame source knows about its display. The source updates this once a dispatch, and
/// all of its updaters read it.
class Display {
public:
    void observe(TimePoint now);
    std::optional<TimePoint> last_dispatch() const { return last_; }

    /// The best estimate so far, or 0 until there is one.
    double period_ns() const { return grid_.period_ns(); }
    Duration period() const { return Duration{std::llround(period_ns())}; }

    /// Whether pictures are shown on a steady grid of refreshes, so that time can be smoothed.
    bool locked() const { return sync() == Sync::on && grid_.locked() && pictures_.following(); }
    /// While locked, this places the last dispatch's picture on that grid.
    const PictureTracker& pictures() const { return pictures_; }

    /// What the host has said outranks what `FrameSource::present` has found.
    Sync sync() const { return told_sync != Sync::unknown ? told_sync : found_sync; }

    Sync told_sync = Sync::unknown;
    Sync found_sync = Sync::unknown;

private:
    std::optional<TimePoint> last_;
    RefreshGrid grid_;
    PictureTracker pictures_;
    int strays_ = 0; // It rises for a wake-up that fits no refresh, and falls for one that does.
};

} // namespace updater::detail
