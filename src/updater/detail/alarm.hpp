#pragma once

#include <updater/time.hpp>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

namespace updater::detail {

/// The system's sleep, and the means by which another thread ends it.
class Alarm {
public:
    /// Any thread may call this. The alarm then counts as rung until `reset`.
    void ring();
    void reset() { rung_ = false; }
    bool has_rung() const { return rung_; }
    /// Has `ring` call `waker`, for a host that sleeps elsewhere.
    void set_waker(std::function<void()> waker);

    /// Sleeps for `length`, and with `until_rung` only until the alarm rings. A sleep may end
    /// early.
    void sleep_for(Duration length, bool until_rung);

private:
    void end_sleep();

    std::mutex mutex_; // It guards the members below, but `rung_` is read and reset freely.
    std::atomic<bool> rung_{false};
    std::function<void()> waker_;
#ifdef _WIN32
    std::shared_ptr<void> timer_; // a waitable timer, which the first sleep makes
#else
    std::condition_variable ringing_;
#endif
};

} // namespace updater::detail
