#pragma once

#include <updater/detail/clock/timer_clock.hpp>
#include <updater/detail/timers/timing_wheel.hpp>

#include <cassert>

namespace updater::detail {

/// A node whose key is a deadline.
struct TimerNode : QueueNode {
    Deadline deadline() const { return {key, unit}; }

    Deadline::Unit unit = Deadline::Unit::never;
};

/// Timers in the order in which they fire: by deadline, and then by creation. In game time, a
/// deadline in frames lies at its frame's end.
///
/// Most busy scripts ask for the next frame again and again. They stay in the *every-frame list*,
/// oldest first, which each frame merges with what the two wheels have due.
class TimerQueue {
public:
    explicit TimerQueue(TimerClock& clock) : clock_{clock} {}
    TimerQueue(const TimerQueue&) = delete;
    TimerQueue& operator=(const TimerQueue&) = delete;

    TimerClock& clock() const { return clock_; }

    /// Gets ready for so many timers. This is the only call here that allocates.
    void reserve(std::size_t timers);
    /// Puts a timer where its deadline says, which may be in this frame.
    void place(TimerNode& timer);
    /// The same, but a timer that is due already waits for the next frame.
    void place_in_later_frame(TimerNode& timer);
    void remove(TimerNode& timer);

    void begin_frame();
    /// Returns the next timer to fire in this frame, or null. The caller must then place or remove
    /// the timer. Only a timer of the every-frame list is still queued meanwhile.
    TimerNode* take_due() {
        if (wheels_are_done_) [[likely]] {
            return static_cast<TimerNode*>(take_from_list());
        }
        return static_cast<TimerNode*>(take_first_of_all());
    }

private:
    /// A tick of 4.2 ms is at most a frame up to 240 fps, so each frame sorts only its own timers.
    static constexpr int time_tick_bits = 22;

    QueueNode* take_first_of_all();
    QueueNode* take_from_list() {
        QueueNode* const timer = *next_in_list_;
        if (timer != nullptr) [[likely]] {
            assert(timer->serial >= last_serial_ && timer->key <= clock_.frame() + 1);
            next_in_list_ = &timer->link.next;
            last_serial_ = timer->serial;
        }
        return timer;
    }

    TimerClock& clock_;
    QueueNode* every_frame_ = nullptr;
    /// The timers before this place in that list wait for the next frame, and the rest are due.
    QueueNode** next_in_list_ = &every_frame_;
    std::uint64_t last_serial_ = 0; // No timer before `next_in_list_` has a higher serial.
    bool wheels_are_done_ = false;  // for this frame
    QueueNode* overdue_ = nullptr;  // a list of timers that are due, but not until the next frame
    TimingWheel by_time_{time_tick_bits};
    TimingWheel by_frame_{0};
};

} // namespace updater::detail
