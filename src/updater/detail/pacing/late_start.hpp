#pragma once

#include <updater/time.hpp>

#include <optional>

namespace updater::detail {

/// Works out how late the game can begin to draw a picture and still make its refresh, so that its
/// input is fresher. At 60 Hz, a picture that costs 3 ms is begun about 12 ms after the last
/// present.
///
/// Room is left for the longest recent picture, and a margin for what cannot be measured here, such
/// as the GPU's work. Each `double` is a share of the display's period.
class LateStart {
public:
    /// Takes a picture that was handed to present at `ready`, which returned at `now`, and returns
    /// when to begin the next. `probed` is the display's period as measured. `usual` is the time
    /// between recent pictures, which is longer if the display has slowed down since.
    TimePoint next(TimePoint ready, TimePoint now, Duration probed, Duration usual);

private:
    void track_drift(Duration interval, Duration period);
    double expected_cost() const;
    void remember_cost(double cost, Duration period);
    void widen_margin(TimePoint now);
    double head_start(TimePoint now, Duration period);

    std::optional<TimePoint> start_; // when the last picture was to begin
    TimePoint last_return_;
    TimePoint widened_;    // when `extra_margin_` last grew
    TimePoint kept_until_; // when `extra_margin_` begins to fade
    TimePoint checked_;    // when the last check for a faster display began
    /// How late presents are returning, against a steady beat of one a period. Early is negative.
    double drift_ = 0;
    double last_cost_ = 0;
    double cost_before_ = 0;
    // These four fade with time. A *spike* is a cost of over twice that of both its neighbours.
    double longest_ = 0;
    double worst_spike_ = 0;
    double spike_ = 0; // the second worst, since the worst may never come again
    double extra_margin_ = 0;
};

} // namespace updater::detail
