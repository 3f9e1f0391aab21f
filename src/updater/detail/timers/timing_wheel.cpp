#include <updater/detail/timers/timing_wheel.hpp>

#include <algorithm>

namespace updater::detail {

void TimingWheel::add(Task& task) {
    const std::int64_t tick = task.due >> tick_bits_;
    if (tick <= tick_) {
        near_.push(task);
        return;
    }
    int level = 0;
    while (level + 1 < levels && number_on(level + 1, tick) > number_on(level + 1, tick_) + 1) {
        ++level;
    }
    // What lies beyond the top level waits in its furthest bucket, and is placed again from there.
    const std::int64_t furthest = number_on(level, tick_) + buckets_per_level - 1;
    Bucket& chosen = bucket(level, std::min(number_on(level, tick), furthest));
    const auto dealt = static_cast<std::size_t>(chosen.most++);
    link_at<&Task::link>(chosen.lists[dealt % chosen.lists.size()], task);
}

void TimingWheel::prepare(std::int64_t now) {
    const std::int64_t ticks = (now >> tick_bits_) - tick_;
    for (int level = 1; level < levels; ++level) {
        const std::int64_t number = number_on(level, tick_) + 1;
        if (Bucket& next = bucket(level, number); next.most > 0) {
            const std::int64_t ticks_left = (number << level_bits * level) - tick_;
            hand_down(next, next.most * ticks / ticks_left + 1);
        }
    }
}

void TimingWheel::turn() {
    ++tick_;
    for (int level = 0; level < levels; ++level) {
        Bucket& reached = bucket(level, number_on(level, tick_));
        hand_down(reached, reached.most);
        if (number_on(level + 1, tick_) == number_on(level + 1, tick_ - 1)) {
            break;
        }
    }
}

void TimingWheel::hand_down(Bucket& from, std::int64_t count) {
    while (count > 0) {
        std::int64_t moved = 0;
        for (Task* const task : from.lists) {
            if (task != nullptr) {
                unlink<&Task::link>(*task);
                add(*task);
                ++moved;
            }
        }
        count -= moved;
        from.most -= moved;
        if (moved == 0) {
            from.most = count = 0;
        }
    }
}

} // namespace updater::detail
