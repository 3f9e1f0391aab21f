#include "bench/suite.hpp"
#include "bench/workloads.hpp"
#include "support/allocations.hpp"

#include <deque>

namespace bench {
namespace {

using support::allocations;

/// The closures have 24 bytes, in each list that can hold one.
template <class List>
void measure_size(Figures& figures, std::size_t count) {
    Actor actor;
    const std::size_t before = allocations().live_bytes;
    List list;
    for (std::size_t index = 0; index < count; ++index) {
        if constexpr (std::is_same_v<List, Pointers>) {
            list.add(Walk<0>{&actor});
        } else {
            list.add([&actor, index, count] { actor.x += index < count ? 10 : 0; });
        }
    }
    list.frame();
    const double each = bytes_each(before, count);
    figures[key("bytes", List::name, count)] = each;
}

void measure_churn(Figures& figures, std::size_t count) {
    Churn<Ours> churn{count};
    const std::size_t before = allocations().count;
    churn.run(300);
    const std::size_t made = allocations().count - before;
    figures[key("allocations", Ours::name, count)] = static_cast<double>(made);
}

void measure_cancelled_timers(Figures& figures) {
    std::vector<updater::Handle> timers(large);
    const std::vector<std::size_t> order = shuffled(large);
    Ours ours;
    const std::size_t before = allocations().live_bytes;
    for (updater::Handle& timer : timers) {
        timer = ours.loop.after(std::chrono::hours{1}, [] {});
    }
    const double waiting = bytes_each(before, large);
    for (const std::size_t index : order) {
        ours.remove(timers[index]);
    }
    ours.frame();
    const double cancelled = bytes_each(before, large);
    figures[key("timer-bytes", Ours::name, large)] = waiting;
    figures[key("cancelled-bytes", Ours::name, large)] = cancelled;
}

void measure_updaters(Figures& figures) {
    updater::FrameSource source;
    const std::size_t before = allocations().live_bytes;
    std::deque<updater::Updater> loops;
    while (loops.size() < small) {
        updater::Updater& loop = loops.emplace_back(source);
        loop.add([] {});
        loop.after(std::chrono::hours{1}, [] {});
        loop.start();
    }
    const double each = bytes_each(before, small);
    figures[key("updater-bytes", Ours::name, small)] = each;
}

} // namespace

void measure_memory(Figures& figures) {
    measure_size<Pointers>(figures, large);
    measure_size<Sigc>(figures, large);
    measure_size<Signals2>(figures, large);
    measure_size<Ours>(figures, large);
    measure_size<Scoped>(figures, large);
    measure_churn(figures, large);
    measure_cancelled_timers(figures);
    measure_updaters(figures);
}

} // namespace bench
