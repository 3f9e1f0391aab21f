#pragma once

#include <updater/detail/tasks/task.hpp>
#include <updater/detail/tasks/task_heap.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace updater::detail {

/// The tasks that wait on one clock. Adding or cancelling one takes constant time.
///
/// Time is cut into ticks, and a task lies unsorted in the bucket of its tick. Only as a bucket
/// falls due are its tasks sorted, by moving them to a heap.
///
/// A task that is further off lies on a higher level, where a bucket spans 32 buckets of the level
/// below. Each level has room for two such spans, the present one and the next. So the next bucket
/// of a higher level is spread out below a little in each frame, and no frame has to move it all.
class TimingWheel {
public:
    /// A tick is 2 to the power of `tick_bits` of the clock's units.
    TimingWheel(int tick_bits, std::int64_t now) : tick_bits_{tick_bits}, tick_{now >> tick_bits} {}

    void add(Task& task);
    /// Call it once a frame. It spreads out that frame's share of the buckets that come next.
    void prepare(std::int64_t now);
    /// Returns the first task, if its deadline is `now` or earlier. The wheel turns only as far as
    /// it must, so that the heap holds one tick's tasks at a time.
    Task* due(std::int64_t now) {
        while (near_.due(now) == nullptr && tick_ < now >> tick_bits_) {
            turn();
        }
        return near_.due(now);
    }

private:
    static constexpr int level_bits = 5;
    static constexpr int levels = 4;
    static constexpr std::int64_t buckets_per_level = 2 << level_bits;

    /// Walking a list waits for memory at every task. A bucket deals its tasks out to several
    /// lists, so that the processor can wait for several at once.
    struct Bucket {
        std::array<Task*, 4> lists{};
        std::int64_t most = 0; // how many tasks it holds if none has been cancelled
    };

    /// The number of the bucket that holds `tick`, counted from the clock's zero.
    static std::int64_t number_on(int level, std::int64_t tick) {
        return tick >> level_bits * level;
    }
    Bucket& bucket(int level, std::int64_t number) {
        return buckets_[static_cast<std::size_t>(level * buckets_per_level +
                                                 number % buckets_per_level)];
    }
    void turn();
    /// Takes about `count` tasks from a bucket, and adds them anew, which puts them lower down.
    void hand_down(Bucket& from, std::int64_t count);

    int tick_bits_;
    std::int64_t tick_;
    TaskHeap near_; // the tasks of this tick and those before
    std::array<Bucket, levels * buckets_per_level> buckets_{};
};

} // namespace updater::detail
