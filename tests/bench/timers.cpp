#include "bench/suite.hpp"
#include "bench/workloads.hpp"

#include <map>

namespace bench {
namespace {

using namespace std::chrono_literals;

/// All within the first frame, in random order.
std::vector<updater::Duration> delays(std::size_t count) {
    std::vector<updater::Duration> result;
    for (const std::size_t rank : shuffled(count)) {
        result.emplace_back(1 + rank * 10);
    }
    return result;
}

/// The textbook O(log n) queue, to show how much of any growth is the caches' doing.
class Tree {
public:
    static constexpr const char* name = "tree";
    using Timers = std::multimap<updater::Duration, Walk<0>>;
    using Id = Timers::iterator;

    Id after(updater::Duration delay, Walk<0> walk) { return timers_.emplace(delay, walk); }
    void remove(Id id) { timers_.erase(id); }
    void frame() {
        for (; !timers_.empty(); timers_.erase(timers_.begin())) {
            timers_.begin()->second();
        }
    }

private:
    Timers timers_;
};

struct OurTimers : Ours {
    Id after(updater::Duration delay, Walk<0> walk) { return loop.after(delay, walk); }
};

enum class Step { add, fire, cancel };

template <class Queue, Step Timed>
double timers(std::size_t count) {
    Queue queue;
    Actor actor;
    const auto waits = delays(count);
    std::vector<typename Queue::Id> ids(count);
    const auto order = shuffled(count);
    const double adding = nanoseconds_each(count, [&] {
        for (std::size_t index = 0; index < count; ++index) {
            ids[order[index]] = queue.after(waits[index], {&actor});
        }
    });
    if (Timed == Step::add) {
        return adding;
    }
    return nanoseconds_each(count, [&] {
        for (std::size_t index = 0; Timed == Step::cancel && index < count; ++index) {
            queue.remove(ids[index]);
        }
        queue.frame();
    });
}

/// Of a whole frame, with so many waiting timers and as many sleeping scripts.
double idle_frame(std::size_t sleepers) {
    constexpr std::size_t frames = 20'000;
    Ours ours;
    for (std::size_t index = 0; index < sleepers; ++index) {
        ours.loop.after(1h, [] {});
        ours.loop.run([]() -> updater::Script { co_await 1h; });
    }
    ours.frame();
    return nanoseconds_each(frames, [&] {
        for (std::size_t i = 0; i < frames; ++i) {
            ours.frame();
        }
    });
}

template <class Queue>
void enrol_queue(std::size_t count) {
    enrol("timer-add", Queue::name, count, timers<Queue, Step::add>);
    enrol("timer-fire", Queue::name, count, timers<Queue, Step::fire>);
    enrol("timer-cancel", Queue::name, count, timers<Queue, Step::cancel>);
}

} // namespace

void enrol_timers() {
    enrol("idle", Ours::name, 0, idle_frame);
    enrol("idle", Ours::name, large, idle_frame);
    for (const std::size_t count : {small, large}) {
        enrol_queue<OurTimers>(count);
        enrol_queue<Tree>(count);
    }
}

} // namespace bench
