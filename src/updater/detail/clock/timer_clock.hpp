#pragma once

#include <updater/delay.hpp>
#include <updater/detail/clock/frame_clock.hpp>
#include <updater/detail/clock/last_change.hpp>
#include <updater/detail/support/origin.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace updater::detail {

/// A moment on a `TimerClock`.
struct Deadline {
    enum class Unit : std::uint8_t { never, nanoseconds, frames };

    bool is_never() const { return unit == Unit::never; }

    std::int64_t at = 0;
    Unit unit = Unit::never;
};

/// What a `TimerClock` read at one moment.
struct ClockReading {
    /// Returns how far off a deadline was, in the deadline's unit.
    std::int64_t left(Deadline deadline) const {
        return deadline.at - (deadline.unit == Deadline::Unit::frames ? frame : ns);
    }

    std::int64_t ns = 0;
    std::int64_t frame = 0;
    FrameClock::Phase phase = 0;
};

/// The clock on which timers and scripts wait, and the arithmetic of their deadlines.
///
/// Only a rewind puts this clock back. So a timer keeps the time that it has left when the game's
/// clock is restarted or set.
class TimerClock {
public:
    using Unit = Deadline::Unit;

    explicit TimerClock(const FrameClock& game_clock) : game_clock_{game_clock} {}

    void tick() { clock_.tick(); }
    void set_rate(Rate rate) { clock_.set_rate(rate); }

    /// Deadlines stay where they are, and so go back to being further off. It throws if a change
    /// has been noted since the frame that it would reach.
    void rewind(std::int64_t frames) {
        last_change_.require_none_after(frame() - frames);
        clock_.rewind(frames);
    }
    void note_change(const Origin& of) { last_change_.note(frame(), of.file_name(), of.line()); }
    void note_change(const char* phrase) { last_change_.note(frame(), phrase, 0); }

    /// No frame is coming, so the scripts on this clock collect no emits.
    bool stopped = false;

    /// Returns how many frames have run, through every restart.
    std::int64_t frame() const { return clock_.frame(); }
    std::int64_t ns() const { return clock_.time().count(); }
    ClockReading now() const { return {ns(), frame(), clock_.phase()}; }
    Deadline this_frame() const { return {frame(), Unit::frames}; }
    Deadline next_frame() const { return {frame() + 1, Unit::frames}; }

    std::int64_t left(Deadline deadline) const {
        return ClockReading{ns(), frame()}.left(deadline);
    }
    bool is_due(Deadline deadline) const { return !deadline.is_never() && left(deadline) <= 0; }

    /// Makes `from` and `remaining` count from a deadline that has passed, as they do inside a
    /// timer's call. A deadline in frames, or none, makes them count from now again.
    void count_from(Deadline passed) {
        lateness_ = passed.unit == Unit::nanoseconds ? std::optional{Duration{-left(passed)}}
                                                     : std::nullopt;
    }

    Deadline from(ClockReading start, Delay delay) const;
    Deadline from_now(Delay delay) const { return from({ns(), frame()}, delay); }
    /// Counts from the last deadline, so that waits do not drift. A duration may end in this very
    /// frame.
    Deadline following(Deadline last, Delay wait) const {
        if (wait.in_frames()) {
            const std::int64_t start = last.unit == Unit::frames ? last.at : frame();
            return {(std::max)(start + wait.frames(), frame() + 1), Unit::frames};
        }
        return last.unit == Unit::nanoseconds ? chained(last.at, wait.time()) : from_now(wait);
    }
    /// Returns where a deadline lies once a hold that began at `held_at` is over.
    Deadline after_hold(Deadline deadline, ClockReading held_at) const;
    /// Returns the time from `start` to a deadline. That time takes the right number of frames on
    /// a fresh updater too, so a game can save it.
    std::optional<Duration> remaining(ClockReading start, Deadline deadline) const;

private:
    /// A wait that follows another lasts at least this long, so that no chain can hang a frame.
    static constexpr Duration shortest_link = std::chrono::microseconds{1};

    static Deadline chained(std::int64_t last_ns, Duration wait) {
        return {last_ns + (std::max)(wait, shortest_link).count(), Unit::nanoseconds};
    }

    const FrameClock& game_clock_;
    FrameClock clock_;
    std::optional<Duration> lateness_;
    LastChange last_change_;
};

} // namespace updater::detail
