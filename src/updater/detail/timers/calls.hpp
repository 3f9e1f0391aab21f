#pragma once

// The timers that call a user's function.

#include <updater/detail/support/callable.hpp>
#include <updater/detail/timers/timer.hpp>

#include <utility>

namespace updater::detail {

class TimedCall : public Timer {
protected:
    TimedCall(TimerQueue& queue, Delay delay) : Timer{Scheduled::Kind::timer, queue, delay} {}

    virtual void fire(const Firing& firing) = 0;

private:
    Timer* fire_batch(Firing& firing) final {
        return fire_batch_with(
            firing, [&](Timer& timer) { static_cast<TimedCall&>(timer).fire_at_deadline(firing); });
    }

    void fire_at_deadline(const Firing& firing) {
        clock().count_from(std::exchange(may_be_late, true) ? deadline() : Deadline{});
        const OnExit finish{[this] { clock().count_from({}); }};
        fire(firing);
    }
};

template <class Fn>
class CallOnce : public TimedCall {
public:
    CallOnce(TimerQueue& queue, Fn& fn, Delay delay)
        : TimedCall{queue, delay}, fn_(std::move(fn)) {}

protected:
    void fire(const Firing& firing) override {
        call_in_frame(fn_, firing.frame, [&] { return firing.handles.handle(slot); });
    }

private:
    Fn fn_;
};

template <class Fn>
class CallEvery final : public CallOnce<Fn> {
public:
    CallEvery(TimerQueue& queue, Fn& fn, Delay first, Delay period)
        : CallOnce<Fn>{queue, fn, first}, period_{period} {}

private:
    void fire(const Timer::Firing& firing) override {
        // The timer is armed before the call, so that it survives an exception.
        this->rearm(this->clock().following(this->deadline(), period_));
        CallOnce<Fn>::fire(firing);
    }

    Delay period_;
};

} // namespace updater::detail
