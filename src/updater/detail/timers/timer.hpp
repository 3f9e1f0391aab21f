#pragma once

#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/tasks/task.hpp>
#include <updater/detail/timers/timer_queue.hpp>

namespace updater::detail {

/// A task that waits for a deadline. While the timer is held, its clock stands still.
class Timer : public Task, public TimerNode {
public:
    using Queue = TimerQueue;

    /// What the timers of one frame are fired with.
    struct Firing {
        const Frame& frame;
        HandleTable& handles;
        Profiling& profiling;
        Zone zone{};
    };

    static void fire_all(TimerQueue& queue, Firing firing);

    const TimerClock& clock() const { return queue_.clock(); }

    void join_queue(std::uint64_t handle_serial) final;
    std::optional<Duration> remaining() override;
    bool reschedule(Delay delay) override;

protected:
    Timer(Scheduled::Kind own_kind, TimerQueue& queue, Delay delay);

    /// Fires this timer, and those after it for as long as they are of the same kind, so that one
    /// virtual call serves them all. It returns the next timer that is due, or null.
    virtual Timer* fire_run(Firing& firing) = 0;

    /// Does that with `fire`. A timer ends unless its call gives it another deadline.
    template <class Fire>
    Timer* fire_run_with(Firing& firing, Fire fire) {
        TimerQueue& queue = queue_;
        const Scheduled::Kind own_kind = kind;
        Timer* timer = this;
        for (; timer != nullptr && timer->kind == own_kind;
             timer = static_cast<Timer*>(queue.take_due())) {
            assert(queue.clock().is_due(timer->deadline()));
            const Running running{*timer};
            timer->spent = true;
            const OnExit finish{[&firing, timer] {
                if (timer->spent && !timer->is_removed()) [[unlikely]] {
                    timer->remove(firing.handles);
                }
            }};
            if (firing.zone.admits(firing.profiling, *timer)) [[likely]] {
                fire(*timer);
            }
        }
        return timer;
    }

    void leave_queue() final { queue_.remove(*this); }
    void hold() final;
    void release() override;

    /// Gives the timer its next deadline. If that has passed, the timer fires in the next frame.
    void arm(Deadline deadline);
    /// This is `arm` for the timer that is firing, which may fire again in this frame.
    void rearm(Deadline deadline);
    /// A quicker `rearm` for the next frame, for a timer that is still in the every-frame list. It
    /// returns false for any other.
    bool stay_for_next_frame() {
        if (!spent || !is_queued()) [[unlikely]] {
            return false;
        }
        spent = false;
        ++key;
        return true;
    }
    /// Returns what the clock reads for this timer.
    ClockReading now() const { return is_held() ? held_at : clock().now(); }

    /// Whether the timer is firing, and has not been given a deadline since that call began.
    bool spent = false;
    ClockReading held_at;

private:
    void set_deadline(Deadline deadline);

    TimerQueue& queue_;
};

} // namespace updater::detail
