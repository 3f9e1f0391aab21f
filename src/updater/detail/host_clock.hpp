#pragma once

#include <updater/detail/alarm.hpp>
#include <updater/time.hpp>

#include <functional>

namespace updater::detail {

/// Real time, as a frame source and its updaters see it. That is `steady_clock` and the system's
/// sleep, unless the host has lent its own.
class HostClock {
public:
    using Now = std::function<TimePoint()>;
    using SleepUntil = std::function<void(TimePoint)>;

    void lend(Now now, SleepUntil sleep_until);
    TimePoint now() const { return now_ ? now_() : std::chrono::steady_clock::now(); }

    void sleep_until(TimePoint deadline) { sleep(deadline, false); }
    /// Sleeps until the deadline or until the alarm rings, but for no more than an hour.
    void wait_until(TimePoint deadline);
    /// The alarm rings when a call is posted.
    Alarm& alarm() { return alarm_; }

private:
    void sleep(TimePoint deadline, bool until_rung);

    Now now_;
    SleepUntil sleep_until_;
    Alarm alarm_;
};

} // namespace updater::detail
