#pragma once

#include <updater/delay.hpp>
#include <updater/detail/scripts/wait.hpp>
#include <updater/detail/support/origin.hpp>

#include <coroutine>
#include <exception>
#include <utility>

namespace updater::detail {

class ScriptPromise;
class ScriptTask;
using Coroutine = std::coroutine_handle<ScriptPromise>;

/// One line of execution: a script, and the scripts that it awaits one inside another. It owns
/// them all. A running script is one strand, and each branch of a `first_of` or `all_of` is
/// another.
class Strand {
public:
    Strand() = default;
    /// Only a strand that has not begun may be moved.
    Strand(Strand&& other) noexcept : innermost_{std::exchange(other.innermost_, nullptr)} {}
    ~Strand() { unwind(); }

    /// Takes over a script, which is the next to run.
    void push(Coroutine script);
    void begin(ScriptTask& task);
    /// Begins a branch, where its trunk has got to.
    void begin(Strand& trunk);
    /// Ends its wait, and destroys its scripts, innermost first.
    void unwind() noexcept;

    /// Asks its wait, or else resumes its innermost script.
    void begin_turn(Deadline due);
    /// Runs on until it waits or ends. An exception that no script catches ends it, and comes out.
    void go_on();
    /// Lets a branch go as far as it can in this frame, through any delays that are over. It
    /// returns whether the branch has come to its end in this call.
    bool catch_up();
    bool has_ended() const { return state_ == State::ended; }
    bool wants_next_frame() const { return wants_next_frame_; }
    Deadline next_turn() const { return wants_next_frame_ ? clock_->next_frame() : turn_; }
    /// Has its wait asked again, by the next frame.
    void wake();

    // Its scripts call these.
    void await(Delay delay) {
        state_ = State::delayed;
        if (delay.frames() == 1) {
            wants_next_frame_ = true;
        } else {
            turn_ = deadline_after(delay);
        }
    }
    void await(Wait& wait);
    void fail(std::exception_ptr error) { error_ = std::move(error); }
    /// Throws what the last `co_await` has failed with, if anything.
    void rethrow();

    // Its waits call these.
    const TimerClock& clock() const { return *clock_; }
    ScriptTask& task() const { return *task_; }
    Strand* trunk() const { return trunk_; }
    /// Returns the moment at which its last wait ended.
    Deadline since() const { return since_; }
    /// A wait of zero lasts one frame, so that a loop of them cannot hang the game.
    Deadline deadline_after(Delay delay) {
        return delay.in_frames() ? clock_->following(since_, delay) : deadline_after(delay.time());
    }

    /// Visits this strand, and then the branches that it awaits and theirs.
    template <class Visit>
    void for_each(const Visit& visit) {
        visit(*this);
        if (std::vector<Strand>* const branches = wait_ != nullptr ? wait_->branches() : nullptr) {
            for (Strand& branch : *branches) {
                branch.for_each(visit);
            }
        }
    }
    /// Appends each `co_await` that its scripts stand at, outermost first.
    void list_waits(std::vector<Origin>& lines) const;
    bool is_delayed() const { return state_ == State::delayed; }
    /// Returns when its delay or its countdown runs out, which is never if it has neither.
    Deadline deadline() const;
    /// `left` is how far off the new deadline is.
    void move_deadline(Deadline to, std::int64_t left);
    void end_hold(Reading held_at);

private:
    enum class State : std::uint8_t { going, delayed, waiting, ended };

    Deadline deadline_after(Duration time);
    Countdown* countdown() const { return wait_ != nullptr ? wait_->countdown() : nullptr; }
    void take_step();
    void ask_wait();
    void obey(Answer answer) noexcept;
    void end_wait() noexcept;
    void pop() noexcept;

    Coroutine innermost_;
    Wait* wait_ = nullptr;
    const TimerClock* clock_ = nullptr;
    ScriptTask* task_ = nullptr;
    Deadline since_;
    Deadline turn_; // when it next wants to run
    State state_ = State::going;
    bool wants_next_frame_ = false; // It overrides `turn_`.
    int depth_ = 0;                 // how many trunks lie around it
    Strand* trunk_ = nullptr;
    std::exception_ptr error_;
};

} // namespace updater::detail
