#pragma once

#include <updater/delay.hpp>
#include <updater/detail/scripts/coroutine.hpp>
#include <updater/detail/scripts/script_state.hpp>
#include <updater/detail/scripts/wait.hpp>

#include <exception>
#include <utility>

namespace updater::detail {

/// One line of execution: a stack of coroutines, each of which awaits the next. A branch owns them.
///
/// A running script starts as its *main* branch. Each argument of a `first_of` or an `all_of` is a
/// *child* branch, whose parent is the branch that awaits them.
///
/// A *step* polls the branch's `Wait` if there is one, and otherwise resumes the innermost
/// coroutine. A *turn* is the steps from one deadline until the branch has to wait again. A loop of
/// 5 ms waits takes three or four turns in a frame at 60 fps.
class Branch final : public Subscriber {
public:
    Branch() = default;
    Branch(const Branch&) = delete;
    Branch& operator=(const Branch&) = delete;
    ~Branch() { unwind(); }

    /// Takes over a coroutine, which is the next to run.
    void push(Coroutine& coroutine);
    void begin(ScriptState& script);
    /// Begins at the moment that the parent has reached.
    void begin(Branch& parent);
    /// Ends the wait, and destroys the coroutines, innermost first.
    void unwind() noexcept;

    /// Takes the first step of the turn that was due at `due`.
    void begin_turn(Deadline due);
    /// Takes more steps, until the branch waits or ends. An exception that no coroutine catches
    /// ends the branch, and comes out of this call.
    void go_on();
    /// No timer fires a child's turns. This takes those that are due in this frame, and returns
    /// whether the child ended in one of them.
    bool take_due_turns();
    bool has_ended() const { return state_ == State::ended; }
    bool listens() const { return wait_ != nullptr && wait_->listens(); }
    bool asks() const { return wait_ != nullptr && wait_->asks(); }
    bool wants_next_frame() const { return wants_next_frame_; }
    Deadline next_turn() const { return wants_next_frame_ ? clock_->next_frame() : next_turn_; }

    void wake() override;
    bool is_running() const override { return script_->is_running(); }
    Subscriber* parent() const override { return parent_; }

    // The branch's coroutines call these.
    void await(Delay delay) {
        state_ = State::delayed;
        if (delay.frames() == 1) {
            wants_next_frame_ = true;
        } else {
            next_turn_ = deadline_after(delay);
        }
    }
    void await(Wait& wait);
    void fail(std::exception_ptr error) { error_ = std::move(error); }
    /// Throws what the last `co_await` has failed with, if anything.
    void rethrow();

    // The branch's waits call these.
    const TimerClock& clock() const { return *clock_; }
    ScriptState& script() const { return *script_; }
    /// Returns the moment at which the last wait ended. The next wait counts from there.
    Deadline since() const { return since_; }
    /// Returns when a delay that began at `since()` ends. A delay of zero means the next frame.
    Deadline deadline_after(Delay delay) const {
        return delay.is_zero() ? clock_->next_frame() : clock_->following(since_, delay);
    }

    /// Visits this branch, and then the branches within it.
    template <class Visit>
    void for_each(const Visit& visit) {
        visit(*this);
        if (std::vector<Branch>* const branches = wait_ != nullptr ? wait_->branches() : nullptr) {
            for (Branch& branch : *branches) {
                branch.for_each(visit);
            }
        }
    }
    /// Appends each `co_await` that the coroutines stand at, outermost first.
    void list_waits(std::vector<Origin>& lines) const;
    bool is_delayed() const { return state_ == State::delayed; }
    /// Returns when the branch's delay or `during` runs out, which is never if it has neither.
    Deadline deadline() const;
    /// Moves a `during`'s or a child's deadline. `left` is how far off `to` is, in its own unit.
    void move_deadline(Deadline to, std::int64_t left);
    void end_hold(ClockReading held_at);

private:
    /// A `delayed` branch awaits a plain delay. A `waiting` one awaits a `Wait`, or has stopped at
    /// a `co_await` because its script was held or removed.
    enum class State : std::uint8_t { going, delayed, waiting, ended };

    void take_step();
    void poll_wait();
    void wait_for_next_frame() {
        state_ = State::waiting;
        wants_next_frame_ = true;
    }
    /// Acts on a result other than `again_next_frame`.
    void apply(Poll poll) noexcept;
    void end_wait() noexcept;
    void pop() noexcept;
    Countdown* countdown() const { return wait_ != nullptr ? wait_->countdown() : nullptr; }

    Coroutine* innermost_ = nullptr;
    Wait* wait_ = nullptr;
    Deadline since_;
    State state_ = State::going;
    /// Asks for a turn when the script's timer next fires, whatever `next_turn_` says. This spares
    /// the usual wait, of one frame, any arithmetic.
    bool wants_next_frame_ = false;
    int depth_ = 0; // how many parents lie around the branch
    Deadline next_turn_;
    const TimerClock* clock_ = nullptr;
    ScriptState* script_ = nullptr;
    Branch* parent_ = nullptr;
    std::exception_ptr error_;
};

} // namespace updater::detail
