#pragma once

#include "demo/paint/canvas.hpp"

#include <updater/updater.hpp>

#include <optional>
#include <source_location>
#include <vector>

namespace demo {

/// Counts what a loop has scheduled, and times it, by the line of source that it came from.
class Census {
public:
    struct Row {
        std::source_location origin;
        updater::Scheduled::Kind kind{};
        int count = 0;
        /// How far the count has lately risen or fallen, until that is old news.
        int change = 0;
        std::int64_t changed_in = 0;
        /// It is a mean over the last few frames, once there have been so many.
        std::optional<double> microseconds_a_frame{};
        updater::Duration spent{};
    };

    explicit Census(const updater::Updater& loop) : timed_from_{loop.frame()} { count(loop); }

    /// A profiler calls these two. The lessons have no listeners, so their runs never nest.
    void enter() { entered_ = std::chrono::steady_clock::now(); }
    void leave(const std::source_location& origin);
    void update(const updater::Updater& loop);

    /// They are in the order in which they were first seen.
    const std::vector<Row>& rows() const { return rows_; }

private:
    Row& row_of(const std::source_location& origin);
    void count(const updater::Updater& loop);

    std::vector<Row> rows_;
    updater::TimePoint entered_;
    std::int64_t timed_from_;
    std::int64_t counted_in_ = 0;
    std::size_t total_ = 0;
};

void draw_census(Canvas& canvas, const Census& census, Box box);

} // namespace demo
