#pragma once

#include <updater/time.hpp>

#include <cstdint>

namespace updater {

/// The refresh whose frames have just run. A function given to `on_refresh` may take it, as
/// `const Refresh&`.
struct Refresh {
    /// The real time since the last refresh, smoothed. Neither a pause nor the time scale changes
    /// `dt`, which is zero at time zero.
    Duration dt{};
    /// The same as `Updater::alpha()`.
    double alpha = 1;
    /// How many frames this refresh ran.
    std::int64_t frames = 0;

    /// Returns `dt` in seconds.
    double seconds() const { return std::chrono::duration<double>{dt}.count(); }
};

} // namespace updater
