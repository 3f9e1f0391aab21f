#pragma once

#include <updater/time.hpp>

namespace updater {

struct Config {
    /// How far the game may fall behind, in real time, before the rest is dropped. Above zero.
    Duration max_lag = std::chrono::milliseconds{250};
    /// The most frames that one refresh runs. 0 works it out from the refreshes themselves.
    int max_frames_per_refresh = 0;
    /// Takes the jitter out of the refreshes' timestamps, without losing any time.
    bool smoothing = true;
};

} // namespace updater
