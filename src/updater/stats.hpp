#pragma once

#include <updater/time.hpp>

namespace updater {

/// How the loop has fared since `start()`. All durations are real time.
struct Stats {
    Duration paused{};
    /// The time given up by `resync()`, or by falling more than `Config::max_lag` behind.
    Duration dropped{};
    /// The time by which the game is behind, and which it will still make up.
    Duration lag{};
    /// The display's period as the timestamps show it. It is zero while the period is unknown.
    Duration refresh_period{};
    /// Whether vsync is on and the timestamps fit a steady display, so that smoothing can act.
    bool locked = false;
};

} // namespace updater
