#include <updater/detail/timers/timing_wheel.hpp>

#include <algorithm>

namespace updater::detail {

void TimingWheel::make_buckets() {
    if (buckets_) {
        return;
    }
    buckets_ = std::make_unique<Buckets>();
    Bucket all;
    while (QueueNode* const node = heap_.first_up_to(INT64_MAX)) {
        node->dequeue();
        link_at<&QueueNode::link>(all.lists.front(), *node);
    }
    cascade(all, INT64_MAX);
}

void TimingWheel::add(QueueNode& node) {
    const std::int64_t tick = node.key >> tick_bits_;
    if (tick <= tick_ || !buckets_) {
        heap_.push(node);
        return;
    }
    int level = 0;
    while (level + 1 < levels && number_on(level + 1, tick) > number_on(level + 1, tick_) + 1) {
        ++level;
    }
    // A node beyond the top level waits in the furthest bucket, and is placed again from there.
    const std::int64_t furthest = number_on(level, tick_) + buckets_per_level - 1;
    Bucket& chosen = bucket(level, std::min(number_on(level, tick), furthest));
    const std::size_t list = static_cast<std::size_t>(chosen.count) % chosen.lists.size();
    link_at<&QueueNode::link>(chosen.lists[list], node);
    ++chosen.count;
}

void TimingWheel::begin_frame(std::int64_t now) {
    if (!buckets_) {
        tick_ = now >> tick_bits_;
        return;
    }
    const std::int64_t ticks = (now >> tick_bits_) - tick_;
    for (int level = 1; level < levels; ++level) {
        const std::int64_t number = number_on(level, tick_) + 1;
        if (Bucket& next = bucket(level, number); next.count > 0) {
            const std::int64_t ticks_left = (number << level_bits * level) - tick_;
            cascade(next, next.count * ticks / ticks_left + 1);
        }
    }
}

void TimingWheel::advance_one_tick() {
    ++tick_;
    for (int level = 0; level < levels; ++level) {
        Bucket& reached = bucket(level, number_on(level, tick_));
        cascade(reached, reached.count);
        if (number_on(level + 1, tick_) == number_on(level + 1, tick_ - 1)) {
            break;
        }
    }
}

void TimingWheel::cascade(Bucket& from, std::int64_t count) {
    while (count > 0) {
        std::int64_t moved = 0;
        for (QueueNode* const node : from.lists) {
            if (node != nullptr) {
                unlink<&QueueNode::link>(*node);
                add(*node);
                ++moved;
            }
        }
        if (moved == 0) {
            from.count = 0;
            return;
        }
        count -= moved;
        from.count -= moved;
    }
}

} // namespace updater::detail
