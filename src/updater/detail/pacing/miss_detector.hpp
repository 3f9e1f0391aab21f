#pragma once

#include <updater/detail/pacing/wake_up.hpp>

namespace updater::detail {

/// Tells a missed refresh from a slow frame that the queued pictures have covered.
///
/// Both make the program wake late. But present waits only when the queue is full, so a program
/// that is late and still has to wait will never catch up: the refresh was missed.
class MissDetector {
public:
    /// Takes a wake-up that is at least one refresh behind, and the one before it.
    bool proves_miss(WakeUp last, WakeUp wake);
    /// Call it for a delay that plainly no queue has covered.
    void count_miss();
    /// Call it on any sign that pictures are queued.
    void suspect_queue();

private:
    int waits_ = 0; // prompt wake-ups that were as far behind as the last
    /// Once this many more misses are proved, there seems to be no queue, and none needs proof.
    int misses_to_prove_ = 1;
};

} // namespace updater::detail
