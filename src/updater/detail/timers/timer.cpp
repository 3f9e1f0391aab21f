#include <updater/detail/timers/timer.hpp>

namespace updater::detail {

void Timer::fire_all(TimerQueue& queue, Firing firing) {
    for (auto* timer = static_cast<Timer*>(queue.take_due()); timer != nullptr;) {
        queue.clock().note_change(timer->origin);
        timer = timer->fire_batch(firing);
    }
}

Timer::Timer(Scheduled::Kind own_kind, TimerQueue& queue, Delay delay)
    : Task{own_kind}, may_be_late{delay.time() > Duration::zero()}, queue_{queue} {
    const Deadline first = clock().from_now(delay);
    key = first.at;
    unit = first.unit;
}

void Timer::join_queue(std::uint64_t handle_serial) {
    serial = handle_serial;
    may_be_late ? rearm(deadline()) : arm(deadline());
}

void Timer::arm(Deadline deadline) {
    set_deadline(deadline);
    if (!is_held() && !is_removed()) {
        queue_.place_in_later_frame(*this);
    }
}

void Timer::rearm(Deadline deadline) {
    if (is_halted()) [[unlikely]] {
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
    const Deadline next = clock().from(now(), delay);
    may_be_late = delay.time() > Duration::zero();
    may_be_late ? rearm(next) : arm(next);
    return true;
}

void Timer::hold() {
    leave_queue();
    held_at = clock().now();
}

void Timer::release() {
    if (!disarmed) { // A timer that is released inside its own call has used up its deadline.
        arm(clock().after_hold(deadline(), held_at));
    }
}

void Timer::set_deadline(Deadline deadline) {
    clock().note_change(origin);
    key = deadline.at;
    unit = deadline.unit;
    disarmed = false;
}

} // namespace updater::detail
