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
        /// How far the drawn time, `frame + alpha`, moved.
        double drawn = 0;
        /// The animation error: how far the drawn time has moved since the last picture on screen,
        /// minus the time between the two on screen.
        std::optional<double> error{};
    };

    PacedLoop(updater::Rate fps, bool smoothing);

    /// `refresh` is the display's refresh that woke the game. Where the log does not say when
    /// pictures were shown, the last one is taken to have been shown then.
    Step run(const LoggedFrame& frame, double refresh);

    const updater::Updater& loop() const { return loop_; }
    std::int64_t hiccups() const { return hiccups_.count(); }
    bool knows_when_shown() const { return knows_when_shown_; }
    /// The mean size of the animation errors so far.
    double error() const { return errors_.count > 0 ? errors_.sum / errors_.count : 0; }

private:
    struct Errors {
        double sum = 0;
        double count = 0;
        // These are of the last picture on screen.
        double drawn = 0;
        std::optional<double> shown;
    };

    std::optional<double> show(double drawn, double when);

    updater::FrameSource display_;
    updater::Updater loop_;
    Hiccups hiccups_;
    std::optional<double> origin_;
    double drawn_ = 0;
    bool knows_when_shown_ = false;
    Errors errors_;
};

} // namespace pace
