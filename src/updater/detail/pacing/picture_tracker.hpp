#pragma once

#include <updater/detail/pacing/miss_detector.hpp>
#include <updater/detail/pacing/wake_up.hpp>

namespace updater::detail {

/// Works out which refresh each picture belongs to, from when the program woke to draw it.
///
/// A swap chain shows its pictures in order, one a refresh. After a slow frame the program wakes
/// late, but the pictures in the queue may cover the gap, and it then catches up with early
/// wake-ups. So each picture is taken to follow the last by one refresh until a miss is proved.
///
/// All times are counted in refreshes, so that whole numbers lie on the display's grid.
class PictureTracker {
public:
    /// Begins to follow the wake-ups, given that the wake-up at `time` was for `refresh`.
    void start(double time, double refresh);
    void observe(double time);

    /// Whether the wake-ups make sense on the grid. If not, `step` and `lateness` mean nothing.
    bool following() const { return state_ != State::lost; }
    /// How far this picture is from the last: 1, more after a miss, and a fraction around an
    /// early wake-up.
    double step() const { return step_; }
    /// How far the wake-up came after the picture's place on the grid.
    double lateness() const { return last_.lateness; }
    /// Whether the loop last fell behind little by little, with no slow frame. On a variable-rate
    /// display that misses nothing, so the time that is owed must not be paid in one jump.
    bool has_crept() const { return has_crept_; }

private:
    enum class State { following, woke_early, lost };

    /// These two change the state, and return the place of the wake-up's picture.
    double follow(WakeUp wake);
    double find_grid(WakeUp wake);

    State state_ = State::lost;
    WakeUp last_;
    double picture_ = 0; // the last picture's place
    double step_ = 0;
    bool has_crept_ = false;
    MissDetector misses_;
};

} // namespace updater::detail
