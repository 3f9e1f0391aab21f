#include <updater/detail/timers/late_calls.hpp>

#include <updater/detail/support/on_exit.hpp>

namespace updater::detail {

void LateCalls::remove(Task& call) {
    dequeue(call);
    call.remove(handles_);
}

void LateCalls::set_held(Task& call, bool held) {
    call.set_held(held);
    if (held) {
        dequeue(call);
    } else {
        enqueue(call, clock_.frame() + 1);
    }
}

void LateCalls::run_deferred(const Frame& frame, Profiling& profiling) {
    close_frame();
    Zone zone;
    while (Task* const task = deferred_.due(closed_frame_)) {
        const Task::Running running{*task};
        const OnExit finish{[&] {
            if (!task->is_removed()) {
                remove(*task);
            }
        }};
        const Frame own = FrameAccess::with_self(frame, handles_.handle(task->slot));
        zone.move_to(profiling, task->origin);
        if (!task->is_removed()) {
            static_cast<LateCall<Frame>*>(task)->call(own);
        }
    }
}

void LateCalls::run_refresh(const Refresh& refresh, Profiling& profiling) {
    ++refreshes_;
    Zone zone;
    while (Task* const task = on_refresh_.due(refreshes_)) {
        const Task::Running running{*task};
        dequeue(*task);
        add(*task);
        zone.move_to(profiling, task->origin);
        if (!task->is_removed()) {
            static_cast<LateCall<Refresh>*>(task)->call(refresh);
        }
    }
}

void LateCalls::enqueue(Task& call, std::int64_t frame) {
    const bool is_deferred = call.kind == Task::Kind::deferred;
    call.due = is_deferred ? frame : refreshes_ + 1;
    (is_deferred ? deferred_ : on_refresh_).push(call);
}

} // namespace updater::detail
