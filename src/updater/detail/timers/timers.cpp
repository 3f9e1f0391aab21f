#include <updater/detail/timers/timers.hpp>

namespace updater::detail {

void Timers::prepare() {
    if (!queue_) {
        queue_ = std::make_unique<TimerQueue>(clock_);
    }
}

void Timers::arm(Timer& timer, Deadline deadline) {
    timer.set_deadline(deadline);
    if (!timer.is_held() && !timer.is_removed()) {
        queue_->place_in_later_frame(timer);
    }
}

void Timers::rearm(Timer& timer, Deadline deadline) {
    if (timer.is_stopped()) [[unlikely]] {
        arm(timer, deadline);
    } else {
        timer.set_deadline(deadline);
        queue_->place(timer);
    }
}

void Timers::wake(Timer& timer) {
    if (!timer.is_spent() && (timer.is_held() || !clock_.is_due(timer.deadline()))) {
        arm(timer, clock_.from(now_for(timer), Frames{1}));
    }
}

void Timers::remove(Timer& timer) {
    queue_->remove(timer);
    timer.remove(handles_);
}

void Timers::set_held(Timer& timer, bool held) {
    timer.set_held(held);
    if (held) {
        queue_->remove(timer);
        timer.held_at = clock_.now();
        return;
    }
    timer.end_hold();
    if (!timer.is_spent()) {
        arm(timer, clock_.after_hold(timer.deadline(), timer.held_at));
    }
}

std::optional<Duration> Timers::remaining(Timer& timer) const {
    const std::optional<Duration> inner = timer.inner_remaining();
    return inner ? inner : clock_.remaining(now_for(timer), timer.deadline());
}

bool Timers::reschedule(Timer& timer, Delay delay) {
    const Deadline to = clock_.from(now_for(timer), delay);
    if (!timer.is_running() && timer.inner_remaining()) {
        timer.move_inner_deadlines(to);
    } else if (!timer.deadline().is_never()) {
        arm(timer, to);
    } else {
        return false;
    }
    return true;
}

void Timers::begin_frame() {
    if (queue_) {
        queue_->begin_frame();
    }
}

Reading Timers::now_for(const Timer& timer) const {
    return timer.is_held() ? timer.held_at : clock_.now();
}

} // namespace updater::detail
