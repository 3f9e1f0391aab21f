#include <updater/detail/pacing/vsync_filter.hpp>

#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <cmath>

namespace updater::detail {
namespace {

Duration to_duration(double ns) {
    return Duration{std::llround(ns)};
}

/// When one rate is a multiple of the other, a frame divides into equal *slices*, and every refresh
/// falls at the same place in its slice: 30 fps on 120 Hz has four. For other rates this returns 0.
double slice_length_ns(double frame_ns, double period_ns) {
    const double slice_ns = frame_ns / std::max(1.0, std::round(frame_ns / period_ns));
    const double slices_per_refresh = period_ns / slice_ns;
    const double mismatch = std::abs(std::round(slices_per_refresh) / slices_per_refresh - 1);
    return mismatch < tuning::rate_tolerance ? slice_ns : 0;
}

/// Refreshes that sit on a frame boundary stay there, and the least noise then runs 0 frames and
/// then 2. So this turns `shift_ns` into the nearest shift that keeps clear of a slice's edges.
double clear_of_boundaries(double shift_ns, FrameGrid frames, double period_ns) {
    const double slice_ns = slice_length_ns(frames.length_ns, period_ns);
    if (slice_ns == 0) {
        return shift_ns;
    }
    const double place = frames.alpha * frames.length_ns / slice_ns;
    const double wanted = place + shift_ns / slice_ns;
    double slice = std::ceil(place) - 1;
    if (wanted < slice - tuning::hysteresis || wanted > slice + 1 + tuning::hysteresis) {
        slice = std::floor(wanted);
    }
    const double clear =
        std::clamp(wanted, slice + tuning::slice_margin, slice + 1 - tuning::slice_margin);
    return (clear - place) * slice_ns;
}

} // namespace

void VsyncFilter::restart() {
    owed_ = {};
    on_grid_ = false;
}

Duration VsyncFilter::smooth(Duration raw_interval, FrameGrid frames) {
    if (raw_interval == Duration::zero()) {
        return raw_interval;
    }
    if (frames.length_ns == 0) {
        // The game will not see this time, so none of `owed_` may be paid now.
        const double refreshes = std::max(display_.pictures().step(), 0.0);
        return smoothing() ? to_duration(refreshes * display_.period_ns()) : raw_interval;
    }
    owed_ += raw_interval;
    const bool use_grid = smoothing();
    Duration step =
        std::max(use_grid ? step_on_grid(frames) : step_off_grid(raw_interval), Duration::zero());
    if (wants_smoothing() && display_.pictures().has_crept()) {
        const Duration usual =
            std::max(raw_interval, use_grid ? display_.period() : Duration::zero());
        step = std::min(step, usual + usual / tuning::unnoticed_part);
    }
    on_grid_ = use_grid;
    owed_ -= step;
    return step;
}

/// Returns the display's own step, with a correction that keeps the game's time with the display's.
Duration VsyncFilter::step_on_grid(FrameGrid frames) const {
    const double period_ns = display_.period_ns();
    const PictureTracker& pictures = display_.pictures();
    const double step_ns = pictures.step() * period_ns;
    const double behind_ns = in_ns(owed_) - pictures.lateness() * period_ns - step_ns;
    const double error_ns = clear_of_boundaries(behind_ns, frames, period_ns);
    // Coming from raw time, one last uneven step is better than seconds of easing.
    return to_duration(step_ns + error_ns * (on_grid_ ? tuning::gain : 1));
}

/// Returns raw time, plus what is still owed from when the display was locked. That remainder is
/// spread over a few refreshes, where it does not show, unless smoothing or vsync is off.
Duration VsyncFilter::step_off_grid(Duration raw_interval) const {
    const Duration remainder = owed_ - raw_interval;
    if (!wants_smoothing()) {
        return owed_;
    }
    const Duration unnoticed = raw_interval / tuning::unnoticed_part;
    return raw_interval + std::clamp(remainder, -unnoticed, unnoticed);
}

} // namespace updater::detail
