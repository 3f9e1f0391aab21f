#pragma once

#include <updater/delay.hpp>
#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/detail/timers/timer_queue.hpp>

#include <cassert>
#include <memory>
#include <optional>

namespace updater::detail {

/// Fires timers and scripts when their deadlines come, and stops their clocks while they are held.
class Timers {
public:
    Timers(HandleTable& handles, const TimerClock& clock) : handles_{handles}, clock_{clock} {}

    const TimerClock& clock() const { return clock_; }
    Handle handle_of(const Timer& timer) const { return handles_.handle(timer.slot); }

    /// Call it before the first timer is armed. It is the only call here that can fail.
    void prepare();
    /// Gives a timer its next deadline. If that has passed, the timer fires in the next frame.
    void arm(Timer& timer, Deadline deadline);
    /// The same for the timer that is firing, which may fire again in this frame.
    void rearm(Timer& timer, Deadline deadline);
    /// It is a quicker `rearm` for the next frame, which returns false where it does not apply.
    static bool keep_regular(Timer& timer) {
        if (!timer.is_spent() || !TimerQueue::is_regular(timer)) [[unlikely]] {
            return false;
        }
        timer.renew();
        ++timer.due;
        return true;
    }
    /// Makes sure that a timer fires by the next frame, unless it is spent.
    void wake(Timer& timer);
    void remove(Timer& timer);
    void set_held(Timer& timer, bool held);

    /// Returns what the clock reads for this timer.
    Reading now_for(const Timer& timer) const;
    std::optional<Duration> remaining(Timer& timer) const;
    bool reschedule(Timer& timer, Delay delay);

    void begin_frame();
    /// Calls `fire` with each timer that is due. Unless that gives it another deadline, it ends.
    template <class Fire>
    void fire_all(Fire fire) {
        if (!queue_) {
            return;
        }
        for (TimerQueue& queue = *queue_; Timer* const timer = queue.take_due();) {
            assert(clock_.is_due(timer->deadline()) && !timer->is_held());
            const Task::Running running{*timer};
            const OnExit finish{[this, timer] {
                if (timer->is_spent() && !timer->is_removed()) [[unlikely]] {
                    remove(*timer);
                }
            }};
            fire(*timer);
        }
    }

private:
    HandleTable& handles_;
    const TimerClock& clock_;
    std::unique_ptr<TimerQueue> queue_;
};

} // namespace updater::detail
