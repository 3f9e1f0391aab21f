#include <updater/detail/host_clock.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {
namespace {

/// A sleep until `TimePoint::max()` would overflow the system's clock, or a made-up one.
constexpr Duration longest_sleep = std::chrono::hours{1};

} // namespace

void HostClock::lend(Now now, SleepUntil sleep_until) {
    sleep_until_ = now ? std::move(sleep_until) : nullptr;
    now_ = std::move(now);
}

void HostClock::wait_until(TimePoint deadline) {
    sleep(std::min<TimePoint>(deadline, now() + longest_sleep), true);
}

void HostClock::sleep(TimePoint deadline, bool until_rung) {
    TimePoint time = now();
    while (time < deadline && !(until_rung && alarm_.has_rung())) {
        if (sleep_until_) {
            sleep_until_(deadline);
        } else {
            alarm_.sleep_for(std::min<Duration>(deadline - time, longest_sleep), until_rung);
        }
        const TimePoint before = std::exchange(time, now());
        if (now_ && time == before) {
            return; // A lent clock that stands still would never reach the deadline.
        }
    }
}

} // namespace updater::detail
