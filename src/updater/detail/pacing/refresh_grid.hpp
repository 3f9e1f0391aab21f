#pragma once

#include <updater/detail/pacing/recent_intervals.hpp>
#include <updater/time.hpp>

#include <optional>

namespace updater::detail {

/// Works out when the display really refreshed, from when the program woke.
///
/// Refreshes are evenly spaced, on a *grid*, and a wake-up is only ever late. So the promptest of
/// every few wake-ups is near the grid, and a straight line through those gives period and phase.
class RefreshGrid {
public:
    /// Takes the time since the last wake-up, which must be above zero.
    void observe(Duration interval);
    /// Stops trusting this grid, and begins to look for another grid.
    void unlock();

    /// Whether the wake-ups have fitted one grid for long enough to trust it.
    bool locked() const { return locked_; }
    /// Whether the last wake-up made the lock, or moved it to a new phase.
    bool is_new() const { return is_new_; }
    /// The best estimate so far, or 0 until there is one.
    double period_ns() const { return line_.slope(); }
    /// The number of the refresh that the last wake-up followed.
    double refresh() const { return now_.refresh; }
    /// The time of the last wake-up, counted in refreshes.
    double position() const { return now_.refresh + lateness_ns() / period_ns(); }

private:
    /// A wake-up's refresh and time, both counted from the start of the fit.
    struct Point {
        double refresh = 0;
        double ns = 0;
    };

    /// A running least-squares fit of time against refresh, in which old points fade.
    class Line {
    public:
        Line() = default;
        explicit Line(double guessed_slope) : slope_{guessed_slope} {}

        void add(Point point);
        void shift(double ns) { mean_.ns += ns; }
        double slope() const { return slope_; }
        double at(double refresh) const { return mean_.ns + (refresh - mean_.refresh) * slope_; }

    private:
        Point mean_;
        double slope_ = 0;
        double weight_ = 0;
        double spread_ = 1; // The weighted sum of squared distances from the mean refresh.
    };

    /// A few wake-ups in a row, which together give the line one point.
    struct Batch {
        int size = 0;
        std::optional<Point> promptest;
        double least_lateness_ns = 0; // of `promptest`
    };

    /// Wake-ups in a row that were about equally far off the grid.
    struct Shift {
        double lateness = 0; // in refreshes
        int wake_ups = 0;
    };

    double lateness_ns() const { return now_.ns - line_.at(now_.refresh); }
    void place_on_grid(double interval_ns);
    void follow_shift(double interval_ns);
    void finish_batch();
    bool has_earned_lock() const;
    bool fits(const Batch& batch) const;

    RecentIntervals recent_;
    Line line_;
    Point now_;
    Batch batch_;
    Shift shift_;
    int points_ = 0;  // on the line, counted only as far as a lock needs
    int misfits_ = 0; // batches in a row that did not fit the line
    int chances_ = 0; // wake-ups left in which to find a shift, after an uneven interval
    bool locked_ = false;
    bool is_new_ = false;
};

} // namespace updater::detail
