#pragma once

#include <updater/time.hpp>

#include <functional>

namespace updater::detail {

/// Real time, as a frame source and its updaters see it. It is `steady_clock`, unless the host has
/// lent a clock of its own.
class HostClock {
public:
    using Now = std::function<TimePoint()>;

    void lend(Now now) { now_ = std::move(now); }
    TimePoint now() const { return now_ ? now_() : std::chrono::steady_clock::now(); }

private:
    Now now_;
};

} // namespace updater::detail
