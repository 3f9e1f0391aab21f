#pragma once

#include <updater/time.hpp>

namespace updater {

/// How the loop has fared since `start()`. All durations are real time.
struct Stats {
    Duration paused{};
    /// Given up because the game fell more than `Config::max_lag` behind.
    Duration dropped{};
    /// Still to be made up.
    Duration lag{};
    /// The display's period as the timestamps show it; zero while unknown.
    Duration refresh_period{};
    /// Whether the timestamps fit a steady display, so that smoothing can act.
    bool locked = false;
};

} // namespace updater
