#include <updater/detail/scripts/branch.hpp>

#include <updater/detail/scripts/script_task.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

/// Branches take their turns by recursion. So many levels fit in a stack of 1 MB, even in a build
/// that is not optimised.
constexpr int deepest_branch = 1000;

} // namespace

Coroutine ScriptPromise::take(const Script& script) {
    if (!script.coroutine_) {
        throw_invalid_argument("updater: the script is empty, or has already run");
    }
    return std::exchange(script.coroutine_, nullptr);
}

Script ScriptPromise::get_return_object() {
    return Script{Coroutine::from_promise(*this)};
}

void Strand::push(Coroutine script) {
    script.promise().strand = this;
    script.promise().parent = std::exchange(innermost_, script);
}

void Strand::begin(ScriptTask& task) {
    innermost_.promise().strand = this;
    task_ = &task;
    clock_ = &task.clock();
}

void Strand::begin(Strand& trunk) {
    if (trunk.depth_ == deepest_branch) {
        throw_logic_error("updater: first_of and all_of are nested more than 1,000 deep");
    }
    begin(trunk.task());
    trunk_ = &trunk;
    depth_ = trunk.depth_ + 1;
    turn_ = trunk.since_;
}

void Strand::unwind() noexcept {
    end_wait();
    while (innermost_) {
        pop();
    }
    if (trunk_ != nullptr) {
        task_->bookmarks.pass_to_trunk(*this);
    }
}

void Strand::wake() {
    for (Strand* strand = this; strand != nullptr; strand = strand->trunk_) {
        strand->wants_next_frame_ = true;
    }
    task_->wake();
}

void Strand::await(Wait& wait) {
    wait.begin(*this);
    wait_ = &wait;
}

void Strand::rethrow() {
    if (error_) {
        std::rethrow_exception(std::exchange(error_, nullptr));
    }
}

void Strand::list_waits(std::vector<Origin>& lines) const {
    const auto first = std::ssize(lines);
    const bool innermost_waits =
        wait_ != nullptr || state_ == State::delayed || state_ == State::waiting;
    for (Coroutine script = innermost_; script; script = script.promise().parent) {
        const Origin line = script.promise().waits_at;
        if (line.line() != 0 && (script != innermost_ || innermost_waits)) {
            lines.push_back(line);
        }
    }
    std::reverse(lines.begin() + first, lines.end());
}

Deadline Strand::deadline() const {
    const Countdown* const running = countdown();
    return is_delayed() ? turn_ : running != nullptr ? running->end : Deadline{};
}

void Strand::move_deadline(Deadline to, std::int64_t left) {
    if (Countdown* const running = countdown()) {
        running->end = to;
        running->length = static_cast<double>(left) / (1 - running->progress); // It does not jump.
    } else {
        turn_ = to;
        trunk_->wake();
    }
}

void Strand::end_hold(Reading held_at) {
    turn_ = clock_->after_hold(turn_, held_at);
    if (Countdown* const running = countdown()) {
        running->end = clock_->after_hold(running->end, held_at);
    }
}

Deadline Strand::deadline_after(Duration time) {
    const Deadline end = clock_->following(since_, time);
    const bool stands = time > Duration::zero() && (!clock_->is_due(end) || task_->may_catch_up());
    return stands ? end : clock_->next_frame();
}

void Strand::end_wait() noexcept {
    if (wait_ != nullptr) {
        std::exchange(wait_, nullptr)->end();
    }
}

void Strand::pop() noexcept {
    std::exchange(innermost_, innermost_.promise().parent).destroy();
}

} // namespace updater::detail
