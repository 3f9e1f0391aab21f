#pragma once

#include <updater/detail/timers/timer.hpp>
#include <updater/detail/timers/timing_wheel.hpp>

#include <cassert>

namespace updater::detail {

/// Timers in the order in which they fire: by deadline, and then by creation. In game time, a
/// deadline in frames lies at its frame's end. Nothing here allocates.
///
/// Most scripts that are busy ask for the next frame again and again. These regulars stay in a list
/// by creation, which each frame merges with what the wheels have due.
class TimerQueue {
public:
    explicit TimerQueue(const TimerClock& clock);
    TimerQueue(const TimerQueue&) = delete;
    TimerQueue& operator=(const TimerQueue&) = delete;

    /// Puts a timer where its deadline says, which may be in this frame.
    void place(Timer& timer);
    /// The same, but one that is due already waits for the next frame.
    void place_in_later_frame(Timer& timer);
    void remove(Timer& timer);

    void begin_frame();
    /// Returns the next timer to fire in this frame, or null. It must then be placed or removed.
    Timer* take_due() {
        if (wheels_are_done_) [[likely]] {
            return static_cast<Timer*>(take_regular());
        }
        return static_cast<Timer*>(take_first_of_all());
    }

    /// It is for a timer that has been taken and not yet placed. A regular is still in its list,
    /// where a deadline in the next frame belongs.
    static bool is_regular(const Timer& timer) { return timer.link.to_this != nullptr; }

private:
    Task* take_first_of_all();
    Task* take_regular() {
        Task* const regular = *next_regular_;
        if (regular != nullptr) [[likely]] {
            assert(regular->serial >= last_serial_ && regular->due <= clock_.frame() + 1);
            next_regular_ = &regular->link.next;
            last_serial_ = regular->serial;
        }
        return regular;
    }

    const TimerClock& clock_;
    Task* regulars_ = nullptr;
    /// The regulars before this place wait for the next frame, and the rest are due.
    Task** next_regular_ = &regulars_;
    std::uint64_t last_serial_ = 0; // No regular before that place has a higher one.
    bool wheels_are_done_ = false;  // for this frame
    Task* overdue_ = nullptr;       // a list of those that are due already, but not in this frame
    TimingWheel by_time_;
    TimingWheel by_frame_;
};

} // namespace updater::detail
