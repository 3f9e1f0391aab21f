#pragma once

#include <updater/detail/pacing/wake_up.hpp>

namespace updater::detail {

/// Tells a missed refresh from a slow frame that the queued pictures have covered.
///
/// Both make the program wake late. But present waits only when the queue is full, so a program
/// that is late and still has to wait will never catch up: the refresh was missed.
class MissDetector {
public:
    /// Takes a wake-up that is at least one refresh behind, and the wake-up before.
    bool proves_miss(WakeUp last, WakeUp wake);
    /// Call it for a delay that is too long for any queue to have covered.
    void count_miss();
    /// Call it on any sign that pictures are queued.
    void suspect_queue();

private:
    int waits_ = 0; // prompt wake-ups in a row that made up no lost time
    /// After this many more proved misses there seems to be no queue, and a miss needs no proof.
    int misses_to_prove_ = 1;
};

} // namespace updater::detail
