#include "bench/suite.hpp"
#include "bench/workloads.hpp"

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

enum class Step { add, fire, cancel };

template <Step Timed>
double timers(std::size_t count) {
    Ours queue;
    Actor actor;
    const auto waits = delays(count);
    std::vector<updater::Handle> ids(count);
    const auto order = shuffled(count);
    const double adding = nanoseconds_each(count, [&] {
        for (std::size_t index = 0; index < count; ++index) {
            ids[order[index]] = queue.loop.after(waits[index], Walk<0>{&actor});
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

} // namespace

void enrol_timers() {
    enrol("idle", Ours::name, 0, idle_frame);
    enrol("idle", Ours::name, large, idle_frame);
    for (const std::size_t count : {small, large}) {
        enrol("timer-add", Ours::name, count, timers<Step::add>);
        enrol("timer-fire", Ours::name, count, timers<Step::fire>);
        enrol("timer-cancel", Ours::name, count, timers<Step::cancel>);
    }
}

} // namespace bench
