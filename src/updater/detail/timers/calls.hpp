#pragma once

// The timers that call a user's function.

#include <updater/detail/support/callable.hpp>
#include <updater/detail/timers/timer.hpp>

#include <utility>

namespace updater::detail {

template <class Fn>
class CallOnce : public Timer {
public:
    CallOnce(TimerQueue& queue, Fn& fn, Delay delay)
        : Timer{Scheduled::Kind::timer, queue, delay}, fn_(std::move(fn)) {}

protected:
    void fire(const Frame& frame, const HandleTable& handles) override {
        call_in_frame(fn_, frame, [&] { return handles.handle(slot); });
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
    void fire(const Frame& frame, const HandleTable& handles) override {
        // The timer is armed before the call, so that it survives an exception.
        this->rearm(this->clock().following(this->deadline(), period_));
        CallOnce<Fn>::fire(frame, handles);
    }

    Delay period_;
};

} // namespace updater::detail
