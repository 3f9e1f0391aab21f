#pragma once

#include "pace/hiccups.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <deque>
#include <optional>

namespace demo {

/// Measures a loop from outside, for the panel of figures and the line that is printed on exit.
class Meter {
public:
    static constexpr std::size_t history_length = 125;

    struct Refresh {
        std::int64_t frames;
        bool hiccup;
    };

    /// These cover the whole run, through restarts and changes of scene.
    struct Totals {
        std::int64_t frames = 0;
        updater::Duration elapsed{};
        updater::Duration dropped{};
    };

    /// Call these two around each dispatch.
    void begin_refresh(const updater::Updater& loop);
    void end_refresh(const updater::Updater& loop, updater::TimePoint now);
    /// Call these two around each frame.
    void begin_frame();
    void end_frame();
    void note_drawing(updater::Duration cost);
    /// Empties the history, and counts hiccups from zero again.
    void clear_history();

    const Totals& totals() const { return totals_; }
    /// The latest refreshes in which the loop was moving, oldest first.
    const std::deque<Refresh>& history() const { return history_; }
    std::int64_t hiccups() const { return hiccups_.count(); }

    /// These are means over about a second. They change only twice a second, so they can be read.
    struct Readings {
        double fps = 0;
        double refresh_hz = 0;
        double frame_ms = 0;
        double drawing_ms = 0;
        /// Whether the loop has lately dropped time, or left frames that were due.
        bool behind = false;
    };
    const Readings& readings() const { return readings_; }

private:
    struct Sums {
        double seconds = 0;
        double refreshes = 0;
        double frames = 0;
        double frame_ms = 0;
        double drawings = 0;
        double drawing_ms = 0;
        bool behind = false;
    };

    void publish();

    Totals before_; // These are the loop's own figures as the refresh began.
    Totals totals_;
    pace::Hiccups hiccups_;
    std::deque<Refresh> history_;
    std::optional<updater::TimePoint> last_refresh_;
    updater::TimePoint frame_began_;
    Sums earlier_;
    Sums recent_;
    Readings readings_;
};

} // namespace demo
