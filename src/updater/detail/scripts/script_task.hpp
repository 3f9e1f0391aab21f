#pragma once

#include <updater/detail/scripts/as_script.hpp>
#include <updater/detail/scripts/branch.hpp>

#include <type_traits>
#include <utility>

namespace updater::detail {

/// A running script. One that removes or holds itself stops at its next `co_await`.
///
/// A plain delay of the main branch is the timer's own deadline. The deadlines of other branches
/// and of `during` are *inner* deadlines, which `remaining` and `reschedule` see first.
class ScriptTask : public ScriptState {
public:
    std::optional<Duration> remaining() final;
    bool reschedule(Delay delay) final;
    Scheduled describe(Handle handle) final;

protected:
    using ScriptState::ScriptState;

    void begin(const Script& script);
    void unwind() { main_.unwind(); }

private:
    Timer* fire_batch(Firing& firing) final;
    void take_turn();
    void finish_turn();
    void release() final;
    /// The timer of such a script only polls, and so is no deadline to read or move.
    bool awaits_a_condition() const { return !is_running() && main_.asks(); }
    /// Returns the time until the earliest inner deadline, if there is one.
    std::optional<Duration> inner_remaining();
    void move_inner_deadlines(Deadline to);

    Branch main_;
};

/// A running script and what it was made from: something to await, or a function that returns a
/// script. A lambda's coroutine reads its captures from the lambda, so the lambda has to stay alive
/// and in place.
template <class Source>
class ScriptFrom final : public ScriptTask {
public:
    ScriptFrom(TimerQueue& queue, Source& source) : ScriptTask{queue}, source_(unborrowed(source)) {
        if constexpr (std::is_invocable_r_v<Script, Source&>) {
            begin(source_());
        } else if constexpr (std::is_same_v<Source, Script> || IsWait<Source> ||
                             std::is_convertible_v<Source, Delay>) {
            begin(as_script(source_));
        } else {
            static_assert(IsWait<Source>, "updater: run() takes a Script, a function that returns "
                                          "one, or anything else that a script may await");
        }
    }
    ~ScriptFrom() override { unwind(); }

private:
    decltype(unborrowed(std::declval<Source&>())) source_;
};

} // namespace updater::detail
