#pragma once

#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/tasks/task.hpp>
#include <updater/detail/timers/timer_queue.hpp>

namespace updater::detail {

/// A task that waits for a deadline. While the timer is held, its clock stands still.
class Timer : public Task, public TimerNode {
public:
    /// Fires each timer that is due. A timer ends unless its call gives it another deadline.
    static void fire_all(TimerQueue& queue, const Frame& frame, HandleTable& handles,
                         Profiling& profiling);

    const TimerClock& clock() const { return queue_.clock(); }

    void join_queue(std::uint64_t handle_serial) final;
    std::optional<Duration> remaining() override;
    bool reschedule(Delay delay) override;

protected:
    Timer(Scheduled::Kind kind, TimerQueue& queue, Delay delay);

    virtual void fire(const Frame& frame, const HandleTable& handles) = 0;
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
