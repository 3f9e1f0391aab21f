#pragma once

#include <updater/time.hpp>

namespace updater {

struct Config {
    /// How far the game may fall behind, in real time, before the rest is dropped. The limit must
    /// be above zero.
    Duration max_lag = std::chrono::milliseconds{250};
    /// The most frames that one refresh runs, or 0 for any number. In either case, a refresh stops
    /// once its frames have taken 100 ms.
    int max_frames_per_refresh = 0;
    /// Whether to take the jitter out of the refreshes' timestamps, without losing any time.
    bool smoothing = true;
};

} // namespace updater
