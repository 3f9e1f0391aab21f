#pragma once

#include <updater/delay.hpp>

#include <algorithm>
#include <cstdint>

namespace property {

/// A moment on a `Clock`.
struct Moment {
    enum class Unit { never, time, frames };

    Unit unit = Unit::never;
    std::int64_t at = 0;
};

/// In the model, each job has a clock of its own, which simply stands still during a hold.
/// The player's rates divide 1000 and its times are whole milliseconds, so nothing is rounded.
struct Clock {
    Moment this_frame() const { return {Moment::Unit::frames, frames}; }
    Moment next_frame() const { return {Moment::Unit::frames, frames + 1}; }

    std::int64_t left(Moment moment) const {
        return moment.at - (moment.unit == Moment::Unit::time ? ns : frames);
    }
    /// `late` is how long ago the moment was from which the time is counted.
    updater::Duration time_until(Moment moment, updater::Duration frame,
                                 updater::Duration late) const {
        if (moment.unit == Moment::Unit::time) {
            return std::max(updater::Duration{left(moment)} + late, updater::Duration::zero());
        }
        return std::max<std::int64_t>(left(moment), 0) * frame + late;
    }
    bool reached(Moment moment) const {
        return moment.unit != Moment::Unit::never && left(moment) <= 0;
    }

    /// Counts from `last` if that is in the delay's units, and otherwise from now.
    Moment after(updater::Delay delay, Moment last = {}) const {
        if (delay.in_frames()) {
            const std::int64_t start = last.unit == Moment::Unit::frames ? last.at : frames;
            return {Moment::Unit::frames, std::max(start + delay.frames(), frames + 1)};
        }
        const std::int64_t start = last.unit == Moment::Unit::time ? last.at : ns;
        return {Moment::Unit::time, start + delay.time().count()};
    }

    /// A count of frames that ran out as a hold began ends in the first frame after the hold.
    void put_off(Moment& moment) const {
        if (moment.unit == Moment::Unit::frames && reached(moment)) {
            moment = next_frame();
        }
    }

    std::int64_t ns = 0;
    std::int64_t frames = 0;
};

} // namespace property
