#include <updater/detail/scripts/branch.hpp>

#include <updater/detail/scripts/branch.inline.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

/// Branches take their turns by recursion. This many levels fit in a stack of 1 MB, even in a build
/// that is not optimised.
constexpr int deepest_branch = 1000;

} // namespace

void Branch::push(Coroutine& coroutine) {
    coroutine.branch = this;
    coroutine.caller = std::exchange(innermost_, &coroutine);
}

void Branch::begin(ScriptState& script) {
    script_ = &script;
    clock_ = &script.clock();
}

void Branch::begin(Branch& parent) {
    if (parent.depth_ == deepest_branch) {
        throw_logic_error("updater: first_of and all_of are nested more than 1,000 deep");
    }
    begin(parent.script());
    parent_ = &parent;
    depth_ = parent.depth_ + 1;
    next_turn_ = parent.since_;
}

void Branch::unwind() noexcept {
    end_wait();
    while (innermost_ != nullptr) {
        pop();
    }
    if (parent_ != nullptr) {
        script_->subscriptions.pass_to_parent(*this);
    }
}

// Coroutines never resume one another: each returns to this loop. So the stack stays flat, however
// many are awaited in one frame.
void Branch::go_on() {
    while (state_ == State::going) {
        if (innermost_->done() && innermost_->caller == nullptr) {
            state_ = State::ended;
            next_turn_ = {};
            rethrow();
            return;
        }
        if (innermost_->done()) {
            pop();
        }
        if (script_->is_halted()) {
            wait_for_next_frame();
            if (script_->is_removed()) {
                rethrow(); // No coroutine will run again to catch the exception.
            }
            return;
        }
        take_step();
    }
}

bool Branch::take_due_turns() {
    while ((wants_next_frame_ || clock_->is_due(next_turn_)) && !script_->is_halted()) {
        begin_turn(next_turn_);
        go_on();
        if (std::exchange(wants_next_frame_, false)) {
            next_turn_ = clock_->next_frame(); // Otherwise this loop would take that turn now.
        }
        if (!is_delayed()) {
            return has_ended();
        }
    }
    return false;
}

void Branch::wake() {
    for (Branch* branch = this; branch != nullptr; branch = branch->parent_) {
        branch->wants_next_frame_ = true;
    }
    script_->wake();
}

void Branch::await(Wait& wait) {
    wait.begin(*this);
    wait_ = &wait;
}

void Branch::rethrow() {
    if (error_) {
        std::rethrow_exception(std::exchange(error_, nullptr));
    }
}

void Branch::list_waits(std::vector<Origin>& lines) const {
    const auto first = std::ssize(lines);
    const bool innermost_waits =
        wait_ != nullptr || state_ == State::delayed || state_ == State::waiting;
    for (const Coroutine* each = innermost_; each != nullptr; each = each->caller) {
        if (each->waits_at.line() != 0 && (each != innermost_ || innermost_waits)) {
            lines.push_back(each->waits_at);
        }
    }
    std::reverse(lines.begin() + first, lines.end());
}

Deadline Branch::deadline() const {
    if (is_delayed()) {
        return next_turn_;
    }
    return countdown() != nullptr ? countdown()->end : Deadline{};
}

void Branch::move_deadline(Deadline to, std::int64_t left) {
    if (Countdown* const during = countdown()) {
        // The progress must not jump. At 0.75, with 1 s now left, the whole way becomes 4 s.
        during->end = to;
        during->length = static_cast<double>(left) / (1 - during->progress);
    } else {
        assert(parent_ != nullptr);
        next_turn_ = to;
        parent_->wake();
    }
}

void Branch::end_hold(ClockReading held_at) {
    next_turn_ = clock_->after_hold(next_turn_, held_at);
    if (Countdown* const during = countdown()) {
        during->end = clock_->after_hold(during->end, held_at);
    }
}

void Branch::apply(Poll poll) noexcept {
    if (poll.kind() == Poll::Kind::over) {
        state_ = State::going;
        since_ = poll.when();
        end_wait();
    } else {
        state_ = State::waiting;
        next_turn_ = poll.when();
    }
    wants_next_frame_ = false;
}

void Branch::end_wait() noexcept {
    if (wait_ != nullptr) {
        std::exchange(wait_, nullptr)->end();
    }
}

void Branch::pop() noexcept {
    std::exchange(innermost_, innermost_->caller)->destroy();
}

} // namespace updater::detail
