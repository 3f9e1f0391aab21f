#pragma once

// The tasks that call a user's function.

#include <updater/delay.hpp>
#include <updater/detail/support/callable.hpp>
#include <updater/detail/timers/late_calls.hpp>
#include <updater/detail/timers/timers.hpp>

#include <utility>

namespace updater::detail {

class TimedCall : public Timer {
public:
    TimedCall() : Timer{Kind::timer} {}
    virtual void call(Timers& timers, const Frame& frame) = 0;
};

template <class Fn>
class CallOnce final : public TimedCall {
public:
    explicit CallOnce(Fn& fn) : fn_(std::move(fn)) {}

    void call(Timers& timers, const Frame& frame) override {
        detail::call(fn_, frame, [&] { return timers.handle_of(*this); });
    }

private:
    Fn fn_;
};

template <class Fn>
class CallEvery final : public TimedCall {
public:
    CallEvery(Fn& fn, Delay period) : period_{period}, fn_(std::move(fn)) {}

    void call(Timers& timers, const Frame& frame) override {
        // It is armed before the call, so that it survives an exception.
        timers.rearm(*this, timers.clock().following(deadline(), period_));
        detail::call(fn_, frame, [&] { return timers.handle_of(*this); });
    }

private:
    Delay period_;
    Fn fn_;
};

template <class Occasion, class Fn>
class CallLate final : public LateCall<Occasion> {
public:
    CallLate(Fn& fn, Task::Kind kind_of_call)
        : LateCall<Occasion>{kind_of_call}, fn_(std::move(fn)) {}

    void call(const Occasion& occasion) override { call_with(fn_, occasion); }

private:
    Fn fn_;
};

} // namespace updater::detail
