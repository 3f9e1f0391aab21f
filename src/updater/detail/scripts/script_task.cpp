#include <updater/detail/scripts/script_task.hpp>

#include <updater/detail/scripts/branch.inline.hpp>

#include <algorithm>

namespace updater::detail {

void ScriptTask::begin(const Script& script) {
    main_.push(ScriptPromise::take(script));
    main_.begin(*this);
}

// Most turns are one step that asks for the next frame, and need nothing more.
inline void ScriptTask::take_turn() {
    main_.begin_turn(deadline());
    if (!main_.wants_next_frame() || !subscriptions.empty() || !stay_for_next_frame())
        [[unlikely]] {
        finish_turn();
    }
}

Timer* ScriptTask::fire_batch(Firing& firing) {
    return fire_batch_with(firing,
                           [](Timer& timer) { static_cast<ScriptTask&>(timer).take_turn(); });
}

void ScriptTask::finish_turn() {
    // A script that has ended is disarmed, and so removed, even if it has rescheduled itself or
    // thrown.
    const OnExit finish{[this] { disarmed = disarmed || main_.has_ended(); }};
    main_.go_on();
    if (main_.has_ended()) {
        return;
    }
    // A script that was halted on its way back to a signal keeps its subscription.
    if (!is_halted() || main_.is_delayed()) {
        subscriptions.clear();
    }
    if (disarmed) {
        // A script that waits only for signals that have died stays disarmed too.
        if (const Deadline next = main_.next_turn(); !next.is_never() || main_.listens()) {
            rearm(next);
        }
    } else if (inner_remaining()) {
        // The script has rescheduled itself, which applies to the wait that it has now begun.
        move_inner_deadlines(deadline());
        rearm(clock().next_frame());
    }
}

void ScriptTask::release() {
    if (!is_running()) {
        main_.for_each([this](Branch& branch) { branch.end_hold(held_at); });
    }
    Timer::release();
}

std::optional<Duration> ScriptTask::remaining() {
    const bool has_rescheduled_itself = is_running() && !disarmed;
    const std::optional<Duration> inner = has_rescheduled_itself ? std::nullopt : inner_remaining();
    return inner || awaits_a_condition() ? inner : Timer::remaining();
}

bool ScriptTask::reschedule(Delay delay) {
    if (delay.is_zero()) {
        delay = Frames{1}; // The script's next wait then counts from that frame.
    }
    if (is_running() || !inner_remaining()) {
        return !awaits_a_condition() && Timer::reschedule(delay);
    }
    move_inner_deadlines(clock().from(now(), delay));
    return true;
}

Scheduled ScriptTask::describe(Handle handle) {
    Scheduled entry = Timer::describe(handle);
    main_.for_each([&](const Branch& branch) { branch.list_waits(entry.waits_at); });
    return entry;
}

std::optional<Duration> ScriptTask::inner_remaining() {
    if (main_.is_delayed()) {
        return std::nullopt;
    }
    std::optional<Duration> least;
    main_.for_each([&](const Branch& branch) {
        if (const std::optional<Duration> left = clock().remaining(now(), branch.deadline())) {
            least = std::min(least.value_or(*left), *left);
        }
    });
    return least;
}

// Putting a 1 s deadline off to 3 s also moves a 2 s deadline of the same script to 3 s, so that
// `remaining` gives the 3 s that were asked for.
void ScriptTask::move_inner_deadlines(Deadline to) {
    clock().note_change(origin);
    const ClockReading start = now();
    if (start.left(to) <= 0) {
        to = clock().from(start, Frames{1});
    }
    const Duration latest = std::max(*inner_remaining(), *clock().remaining(start, to));
    main_.for_each([&](Branch& branch) {
        const std::optional<Duration> left = clock().remaining(start, branch.deadline());
        if (left && *left <= latest) {
            branch.move_deadline(to, start.left(to));
        }
    });
    wake();
}

} // namespace updater::detail
