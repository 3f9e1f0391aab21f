#pragma once

#include <updater/rate.hpp>
#include <updater/time.hpp>

#include <cstdint>

namespace updater::detail {

/// Counts frames, and adds up their lengths exactly.
///
/// A frame at 60 fps lasts 16,666,666 and two thirds nanoseconds. The clock keeps that fraction, so
/// some frames add a nanosecond more to `time()` than others, and none is ever lost.
class FrameClock {
public:
    /// How far the clock is past a whole nanosecond, in units of 2 to the power of -32 ns.
    using Phase = std::uint32_t;

    void tick();
    /// Takes back frames that ran at the present rate.
    void rewind(std::int64_t frames);
    /// Makes the clock read as if `frame` frames had passed at the present rate.
    void set_frame(std::int64_t frame);
    void set_rate(Rate rate);

    Rate rate() const { return rate_; }
    std::int64_t frame() const { return frame_; }
    Duration time() const { return time_; }
    /// The fraction of a nanosecond beyond `time()`, in parts of which `rate().numerator()` make
    /// a whole. After one frame at 60 fps there are 40.
    std::int64_t parts() const { return parts_; }
    Phase phase() const;

    /// What the next `frames` frames will add to `time()`.
    Duration length_of(std::int64_t frames) const;
    /// How many frames it takes to add `wait` to `time()`.
    std::int64_t frames_in(Duration wait) const;
    /// A clock of the same rate that stands at another phase.
    FrameClock at_phase(Phase phase) const;
    /// The wait nearest to `wait` that takes exactly `frames` frames, which must be at least one.
    Duration fit(Duration wait, std::int64_t frames) const;

private:
    /// Adds the length of so many frames, in a way that cannot overflow.
    void add_time(std::int64_t frames);

    Rate rate_ = 30;
    std::int64_t frame_ = 0;
    Duration time_{};
    std::int64_t parts_ = 0;
};

} // namespace updater::detail
