#pragma once

#include <updater/detail/scripts/as_script.hpp>
#include <updater/detail/scripts/branch.hpp>
#include <updater/detail/signals/subscriptions.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/timers/timers.hpp>

#include <type_traits>
#include <utility>

namespace updater::detail {

/// A running script, as the timers see it. One that removes or holds itself stops at its next
/// await, of whatever kind.
class ScriptTask : public Timer {
public:
    void take_turn();
    void end_hold() final;
    std::optional<Duration> inner_remaining() final;
    void move_inner_deadlines(Deadline to) final;
    std::vector<Origin> waits_at();

    const TimerClock& clock() const { return timers_.clock(); }
    void wake() { timers_.wake(*this); }
    /// Counts a wait that is over as soon as it begins, and returns false once there are too many.
    bool may_catch_up();

    Bookmarks bookmarks;

protected:
    explicit ScriptTask(Timers& timers) : Timer{Kind::script}, timers_{timers} {}

    void begin(const Script& script);
    void unwind() { strand_.unwind(); }

private:
    void finish_turn();
    /// Returns the least time that any delay or countdown within its present wait has left.
    std::optional<Duration> least_left();

    Timers& timers_;
    Strand strand_;
    std::uint32_t caught_up_in_ = 0; // the low bits of the frame of the waits that are counted
    int catch_ups_ = 0;
};

/// A running script and what it was made from: something to await, or a function that returns a
/// script. A lambda's coroutine reads its captures from the lambda, so that has to stay alive and
/// in place.
template <class Source>
class ScriptFrom final : public ScriptTask {
public:
    ScriptFrom(Source& source, Timers* timers) : ScriptTask{*timers}, source_(std::move(source)) {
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
    typename Unborrowed<Source>::Type source_;
};

/// Gives a turn to each timer and script that is due in this frame. It is in turns.cpp.
void run_timers_and_scripts(Timers& timers, const Frame& frame, Profiling& profiling);

} // namespace updater::detail
