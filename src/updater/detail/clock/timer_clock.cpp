// A deadline is a whole nanosecond, but a frame's length is not. So the frames that a wait takes
// depend on the clock's phase within its nanosecond. Whenever a wait passes from one phase to
// another, the wait is nudged by a nanosecond where it would otherwise gain or lose a whole frame.
// At 60 fps, 16,666,667 ns takes two frames from phase 0, but only one from the phase of 2/3 ns.

#include <updater/detail/clock/timer_clock.hpp>

namespace updater::detail {

Deadline TimerClock::from(ClockReading start, Delay delay) const {
    if (delay.in_frames()) {
        return {start.frame + std::max<std::int64_t>(delay.frames(), 1), Unit::frames};
    }
    Duration wait = delay.time();
    if (wait > Duration::zero() && lateness_) {
        return chained(start.ns - lateness_->count(), wait);
    }
    // A delay counts on the game's clock, whose phase differs from this one's after a restart.
    if (wait > Duration::zero() && game_clock_.parts() != clock_.parts()) {
        wait = clock_.fit(wait, game_clock_.frames_in(wait));
    }
    return {start.ns + wait.count(), Unit::nanoseconds};
}

Deadline TimerClock::after_hold(Deadline deadline, ClockReading held_at) const {
    if (deadline.is_never()) {
        return deadline;
    }
    if (deadline.unit == Unit::frames) {
        return from_now(Frames{std::max<std::int64_t>(deadline.at - held_at.frame, 0)});
    }
    Duration wait{deadline.at - held_at.ns};
    const FrameClock::Phase phase = clock_.phase();
    if (wait > Duration::zero() && phase != held_at.phase) {
        // Rounding down keeps a repeat's later deadlines from slipping past their frames.
        const Duration rounded = wait - Duration{phase < held_at.phase ? 1 : 0};
        wait = clock_.fit(rounded, clock_.at_phase(held_at.phase).frames_in(wait));
    }
    return {ns() + wait.count(), Unit::nanoseconds};
}

std::optional<Duration> TimerClock::remaining(ClockReading start, Deadline deadline) const {
    if (deadline.is_never()) {
        return std::nullopt;
    }
    const FrameClock fresh = clock_.at_phase(0);
    const Duration late = lateness_.value_or(Duration::zero());
    if (deadline.unit == Unit::frames) {
        return late + fresh.length_of(std::max<std::int64_t>(deadline.at - start.frame, 0));
    }
    const Duration wait{deadline.at - start.ns};
    if (lateness_ || wait <= Duration::zero()) {
        return std::max(late + wait, Duration::zero());
    }
    // The true wait is shorter by the clock's phase. Rounding down keeps a loaded repeat's later
    // deadlines from slipping past their frames. A wait of whole microseconds needs none.
    const bool rounds_down = start.phase != 0 && wait.count() % 1000 != 0;
    return fresh.fit(wait - Duration{rounds_down ? 1 : 0},
                     clock_.at_phase(start.phase).frames_in(wait));
}

} // namespace updater::detail
