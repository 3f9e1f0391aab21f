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
    /// when to begin the next.
    TimePoint next(TimePoint ready, TimePoint now, Duration period);

private:
    std::optional<TimePoint> start_; // when the last picture was to begin
    TimePoint last_return_;
    // These are in refreshes, and the first four fade.
    double longest_ = 0;
    double worst_spike_ = 0; // the longest that stood out from both its neighbours
    double spike_ = 0;       // the second worst, since the worst may never come again
    double extra_margin_ = 0;
    double last_cost_ = 0;
    double cost_before_ = 0;
    double lost_ = 0; // how far the loop has fallen behind the display since the last miss
};

} // namespace updater::detail
