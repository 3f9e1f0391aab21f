#pragma once

#include <updater/time.hpp>

#include <optional>

namespace updater::detail {

/// Works out how late a picture can be begun and still make its refresh. Its input is then fresher.
///
/// It leaves room for the longest recent picture, and a margin for what it cannot see, such as the
/// GPU's work and the compositor's.
class LateStart {
public:
    /// Takes a picture that was handed to present at `ready`, which returned at `now`. It returns
    /// when to begin the next. `probed` is the display's period as last proved, and `usual` is the
    /// time between recent pictures, which is longer if the display has slowed down since.
    TimePoint next(TimePoint ready, TimePoint now, Duration probed, Duration usual);

private:
    void remember_cost(double cost, Duration period);
    void widen_margin(TimePoint now);
    double head_start(TimePoint now, Duration period);

    std::optional<TimePoint> start_; // when the last picture was to begin
    TimePoint last_return_;
    TimePoint widened_;    // when the extra margin last grew
    TimePoint kept_until_; // when the extra margin begins to fade
    TimePoint checked_;    // when the last check for a faster display began
    // These are in refreshes, and the first four fade.
    double longest_ = 0;
    double worst_spike_ = 0; // the longest that stood out from both its neighbours
    double spike_ = 0;       // the second worst, since the worst may never come again
    double extra_margin_ = 0;
    double last_cost_ = 0;
    double cost_before_ = 0;
    double behind_ = 0; // how long after its refresh present has returned
};

} // namespace updater::detail
