// How a script takes its turn, from the frame's loop down to its coroutine.
//
// It is all in one file so that the compiler can make one short loop of the usual case: a script
// that asked for this frame in the last, and asks for the next. The `inline` functions are that
// case, and the others are all the rest.

#include <updater/detail/scripts/script_task.hpp>
#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/support/raise.hpp>
#include <updater/detail/timers/calls.hpp>

namespace updater::detail {

inline void Strand::ask_wait() {
    const auto ask = [this] {
        const Answer answer = wait_->ask(*this);
        if (answer.kind() == Answer::Kind::ask_next_frame) [[likely]] {
            state_ = State::waiting;
            wants_next_frame_ = true;
        } else {
            obey(answer);
        }
    };
    if (std::exception_ptr error = attempt(ask)) [[unlikely]] {
        fail(std::move(error));
        obey(Answer::over(clock_->this_frame()));
    }
}

void Strand::obey(Answer answer) noexcept {
    if (answer.kind() == Answer::Kind::over) {
        state_ = State::going;
        since_ = answer.when();
        end_wait();
    } else {
        state_ = State::waiting;
        turn_ = answer.when();
    }
    wants_next_frame_ = false;
}

inline void Strand::take_step() {
    if (wait_ != nullptr) {
        ask_wait();
    } else {
        state_ = State::going;
        wants_next_frame_ = false;
        innermost_.resume();
    }
}

// Scripts never resume one another: each returns to this loop. So the stack stays flat, however
// many are awaited in one frame.
void Strand::go_on() {
    while (state_ == State::going) {
        if (innermost_.done() && !innermost_.promise().parent) {
            state_ = State::ended;
            turn_ = {};
            return rethrow();
        }
        if (innermost_.done()) {
            pop();
        }
        if (task_->is_stopped()) {
            state_ = State::waiting;
            wants_next_frame_ = true;
            return task_->is_removed() ? rethrow() : void(); // No script is left to catch it.
        }
        take_step();
    }
}

inline void Strand::begin_turn(Deadline due) {
    since_ = due;
    take_step();
}

bool Strand::catch_up() {
    while ((wants_next_frame_ || clock_->is_due(turn_)) && !task_->is_stopped()) {
        begin_turn(turn_);
        go_on();
        turn_ = next_turn();
        wants_next_frame_ = false;
        if (!is_delayed()) {
            return has_ended();
        }
    }
    return false;
}

inline void ScriptTask::take_turn() {
    strand_.begin_turn(deadline());
    if (!strand_.wants_next_frame() || !bookmarks.empty() || !Timers::keep_regular(*this))
        [[unlikely]] {
        finish_turn();
    }
}

void ScriptTask::finish_turn() {
    // One that has ended goes, even if it has rescheduled itself, or leaves by an exception.
    const OnExit finish{[this] {
        if (strand_.has_ended() && !is_removed()) {
            timers_.remove(*this);
        }
    }};
    strand_.go_on();
    if (strand_.has_ended()) {
        return;
    }
    // A script that was stopped on its way back to a signal keeps its place there.
    if (!is_stopped() || strand_.is_delayed()) {
        bookmarks.clear();
    }
    if (is_spent()) {
        timers_.rearm(*this, strand_.next_turn());
    } else if (least_left()) { // It has rescheduled itself, which applies to the wait it is now in.
        move_inner_deadlines(deadline());
        timers_.rearm(*this, clock().next_frame());
    }
}

void run_timers_and_scripts(Timers& timers, const Frame& frame, Profiling& profiling) {
    const auto fire = [&](Timer& timer) {
        if (timer.kind == Task::Kind::script) [[likely]] {
            static_cast<ScriptTask&>(timer).take_turn();
        } else {
            static_cast<TimedCall&>(timer).call(timers, frame);
        }
    };
    if (!profiling.wants_zones()) {
        return timers.fire_all(fire);
    }
    Zone zone;
    timers.fire_all([&](Timer& timer) {
        zone.move_to(profiling, timer.origin);
        if (!timer.is_removed()) {
            fire(timer);
        }
    });
}

} // namespace updater::detail
