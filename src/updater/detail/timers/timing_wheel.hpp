#pragma once

// A heap in place of this wheel was measured to make 10,000 timers take half as long again.

#include <updater/detail/timers/pairing_heap.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace updater::detail {

/// A hierarchical timing wheel, for nodes whose keys are deadlines on one clock. Adding or
/// cancelling a node takes constant time.
///
/// Time is cut into *ticks*, and a node lies unsorted in the bucket of its tick. Only when a bucket
/// falls due are its nodes sorted, by moving them to a heap.
///
/// A node that is further off lies on a higher level, where a bucket spans 32 buckets of the level
/// below. Each level has room for two such spans, the present one and the next. So the next bucket
/// of a higher level can *cascade* to the level below a little in each frame, and not all at once.
class TimingWheel {
public:
    /// A tick is 2 to the power of `tick_bits` of the clock's units.
    explicit TimingWheel(int tick_bits) : tick_bits_{tick_bits} {}

    /// The buckets take 10 KB. Until they are made, every node lies in the heap.
    void make_buckets();
    void add(QueueNode& node);
    /// Cascades this frame's share of the buckets that come next.
    void begin_frame(std::int64_t now);
    /// Returns the first node, if its deadline is `now` or earlier. The wheel advances only as far
    /// as it must, so that the heap holds one tick's nodes at a time.
    QueueNode* first_due(std::int64_t now) {
        while (heap_.first_up_to(now) == nullptr && tick_ < now >> tick_bits_) {
            advance_one_tick();
        }
        return heap_.first_up_to(now);
    }

private:
    static constexpr int level_bits = 5;
    static constexpr int levels = 4;
    static constexpr std::int64_t buckets_per_level = 2 << level_bits;

    /// Walking a list waits for memory at every node. A bucket spreads its nodes over four lists,
    /// so that the processor can wait for four at once.
    struct Bucket {
        std::array<QueueNode*, 4> lists{};
        std::int64_t count = 0; // It includes the nodes that have been cancelled.
    };
    using Buckets = std::array<Bucket, levels * buckets_per_level>;

    /// Numbers the buckets of a level from the clock's zero. Tick 70 is in bucket 2 of level 1.
    static std::int64_t number_on(int level, std::int64_t tick) {
        return tick >> level_bits * level;
    }
    Bucket& bucket(int level, std::int64_t number) {
        const std::int64_t index = level * buckets_per_level + number % buckets_per_level;
        return (*buckets_)[static_cast<std::size_t>(index)];
    }
    void advance_one_tick();
    /// Takes about `count` nodes from a bucket and adds them anew, which puts them lower down.
    void cascade(Bucket& from, std::int64_t count);

    int tick_bits_;
    std::int64_t tick_ = 0;
    PairingHeap heap_; // the nodes of this tick and those before
    std::unique_ptr<Buckets> buckets_;
};

} // namespace updater::detail
