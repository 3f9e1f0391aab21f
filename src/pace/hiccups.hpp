#pragma once

#include <updater/updater.hpp>

#include <cstdint>

namespace pace {

/// Counts the refreshes that a player would see as a stutter. If 2.5 frames are due in a refresh,
/// then running 2 or 3 is smooth, and any other number is a hiccup. The same goes for the number of
/// refreshes that one frame is shown for.
class Hiccups {
public:
    /// A loop that has not locked on after this many refreshes is judged as it is.
    static constexpr int refreshes_to_lock = 180;

    /// Call this after each refresh. It returns whether that one was a hiccup. None is counted
    /// until the loop has had time to lock on to the display.
    bool record(const updater::Updater& loop, std::int64_t frames);
    /// Says that the loop has stood still, and may have to lock on again.
    void interrupt() { grace_ = refreshes_to_lock; }
    std::int64_t count() const { return count_; }

private:
    std::int64_t count_ = 0;
    int grace_ = refreshes_to_lock;
    double frames_per_second_ = 0;
    std::int64_t shown_for_ = 0; // The refreshes since the last frame, or 0 if that is not known.
};

} // namespace pace
