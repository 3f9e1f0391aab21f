#pragma once

#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/tasks/task.hpp>
#include <updater/detail/timers/timer_queue.hpp>

namespace updater::detail {

/// A task that waits for a deadline. While the timer's scope holds it, its clock stands still.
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

    TimerClock& clock() const { return queue_.clock(); }

    void join_queue(std::uint64_t handle_serial) final;
    std::optional<Duration> remaining() override;
    bool reschedule(Delay delay) override;

protected:
    Timer(Scheduled::Kind own_kind, TimerQueue& queue, Delay delay);

    /// Fires this timer and the due timers after it, for as long as they are of the same `kind`:
    /// plain timers, or scripts. The result is the next timer that is due, or null.
    virtual Timer* fire_batch(Firing& firing) = 0;

    /// Each kind implements `fire_batch` with this, so that `fire(timer)` is inlined into the loop.
    template <class Fire>
    Timer* fire_batch_with(Firing& firing, Fire fire) {
        TimerQueue& queue = queue_;
        const Scheduled::Kind own_kind = kind;
        Timer* timer = this;
        for (; timer != nullptr && timer->kind == own_kind;
             timer = static_cast<Timer*>(queue.take_due())) {
            assert(queue.clock().is_due(timer->deadline()));
            const Running running{*timer};
            timer->disarmed = true;
            const OnExit finish{[&firing, timer] {
                if (timer->disarmed && !timer->is_removed()) [[unlikely]] {
                    timer->remove(firing.handles);
                }
            }};
            if (firing.zone.prepare_call(firing.profiling, *timer)) [[likely]] {
                fire(*timer);
            }
        }
        return timer;
    }

    void leave_queue() override {
        clock().note_change(origin);
        queue_.remove(*this);
    }
    void hold() final;
    void release() override;

    /// Gives the timer its next deadline. If that has passed, the timer fires in the next frame.
    void arm(Deadline deadline);
    /// The same, but a deadline that has passed is caught up with in this frame.
    void rearm(Deadline deadline);
    /// A quicker `rearm` for the next frame. It works only for a timer of the queue's every-frame
    /// list, which stays queued while it fires, and returns false for any other.
    bool stay_for_next_frame() {
        if (!disarmed || !is_queued()) [[unlikely]] {
            return false;
        }
        disarmed = false;
        ++key; // The key is the deadline, which here is a frame's number.
        return true;
    }
    /// Returns what the clock reads for this timer.
    ClockReading now() const { return is_held() ? held_at : clock().now(); }

    /// Firing sets this, and a new deadline clears it. A timer that is still disarmed after its
    /// call is removed.
    bool disarmed = false;
    /// It is false after a delay of zero or in frames, which names a frame and so is never late.
    bool may_be_late;
    ClockReading held_at;

private:
    void set_deadline(Deadline deadline);

    TimerQueue& queue_;
};

} // namespace updater::detail
