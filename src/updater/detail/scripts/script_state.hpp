#pragma once

#include <updater/detail/signals/subscriptions.hpp>
#include <updater/detail/timers/timer.hpp>

namespace updater::detail {

/// What all the branches of a running script share. A script is a timer, which fires for
/// each turn of the main branch.
class ScriptState : public Timer {
public:
    /// Makes sure that the script has a turn by the next frame, unless it is having one now.
    void wake() {
        if (!disarmed && (is_held() || !clock().is_due(deadline()))) {
            arm(clock().from(now(), Frames{1}));
        }
    }

    Subscriptions subscriptions;

protected:
    explicit ScriptState(TimerQueue& queue) : Timer{Scheduled::Kind::script, queue, Frames{1}} {}
};

} // namespace updater::detail
