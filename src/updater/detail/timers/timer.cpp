#include <updater/detail/timers/timer.hpp>

#include <updater/detail/support/on_exit.hpp>

namespace updater::detail {

void Timer::fire_all(TimerQueue& queue, const Frame& frame, HandleTable& handles,
                     Profiling& profiling) {
    Zone zone;
    while (auto* const timer = static_cast<Timer*>(queue.take_due())) {
        assert(queue.clock().is_due(timer->deadline()));
        const Running running{*timer};
        timer->spent = true;
        const OnExit finish{[&] {
            if (timer->spent && !timer->is_removed()) {
                timer->remove(handles);
            }
        }};
        zone.move_to(profiling, timer->origin);
        if (!timer->is_removed()) {
            timer->fire(frame, handles);
        }
    }
}

Timer::Timer(Scheduled::Kind kind, TimerQueue& queue, Delay delay) : Task{kind}, queue_{queue} {
    set_deadline(clock().from_now(delay));
}

void Timer::join_queue(std::uint64_t handle_serial) {
    serial = handle_serial;
    queue_.place_in_later_frame(*this);
}

void Timer::arm(Deadline deadline) {
    set_deadline(deadline);
    if (!is_held() && !is_removed()) {
        queue_.place_in_later_frame(*this);
    }
}

void Timer::rearm(Deadline deadline) {
    if (is_stopped()) [[unlikely]] {
        arm(deadline);
    } else {
        set_deadline(deadline);
        queue_.place(*this);
    }
}

std::optional<Duration> Timer::remaining() {
    return clock().remaining(now(), deadline());
}

bool Timer::reschedule(Delay delay) {
    if (deadline().is_never()) {
        return false;
    }
    arm(clock().from(now(), delay));
    return true;
}

void Timer::hold() {
    leave_queue();
    held_at = clock().now();
}

void Timer::release() {
    if (!spent) {
        arm(clock().after_hold(deadline(), held_at));
    }
}

void Timer::set_deadline(Deadline deadline) {
    key = deadline.at;
    unit = deadline.unit;
    spent = false;
}

} // namespace updater::detail
