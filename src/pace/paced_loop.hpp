#pragma once

#include "pace/hiccups.hpp"
#include "pace/log_reader.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <optional>

namespace pace {

/// The library's loop, driven by the frames of a log.
class PacedLoop {
public:
    /// What one frame of the log did. Its times are in milliseconds.
    struct Step {
        std::int64_t frames = 0;
        /// How far the drawn time, `frame + alpha`, moved. The first frame has no such step.
        std::optional<double> drawn{};
        /// How far the drawn time has moved since the last frame on screen, minus the time between
        /// the two on screen. PresentMon calls this the animation error.
        std::optional<double> error{};
    };

    PacedLoop(updater::Rate fps, bool smoothing);

    Step run(const LoggedFrame& frame);

    const updater::Updater& loop() const { return loop_; }
    std::int64_t hiccups() const { return hiccups_.count(); }
    /// The mean size of the animation errors so far, if there have been any.
    std::optional<double> mean_error() const;

private:
    struct OnScreen {
        double drawn;
        double shown;
    };

    updater::FrameSource display_;
    updater::Updater loop_;
    Hiccups hiccups_;
    std::optional<double> origin_;
    std::optional<double> drawn_;
    std::optional<OnScreen> on_screen_;
    double error_sum_ = 0;
    std::int64_t error_count_ = 0;
};

} // namespace pace
