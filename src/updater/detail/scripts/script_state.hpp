#pragma once

#include <updater/detail/signals/subscriptions.hpp>
#include <updater/detail/timers/timer.hpp>

#include <cstdint>
#include <utility>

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

    /// Counts a wait that is over as soon as it begins. It returns false once this frame has had
    /// too many.
    bool count_catch_up() {
        const auto frame = static_cast<std::uint32_t>(clock().frame());
        if (std::exchange(caught_up_in_, frame) != frame) {
            catch_ups_ = 0;
        }
        return ++catch_ups_ <= most_catch_ups_a_frame;
    }

    Subscriptions subscriptions;

protected:
    explicit ScriptState(TimerQueue& queue) : Timer{Scheduled::Kind::script, queue, Frames{1}} {}

private:
    /// This is ten times what waits of 1 ms need at 1 fps.
    static constexpr int most_catch_ups_a_frame = 10'000;

    std::uint32_t caught_up_in_ = 0; // the low bits of the frame that `catch_ups_` counts for
    int catch_ups_ = 0;
};

} // namespace updater::detail
