// Work that a careless design makes quadratic. Each should cost the same for each item at any size,
// but for the cache.

#include "bench/lists.hpp"
#include "bench/suite.hpp"

#include <deque>
#include <span>
#include <vector>

namespace bench {
namespace {

double cancel_requests(std::size_t count) {
    updater::FrameSource source;
    std::vector<updater::Receipt> receipts(count);
    for (updater::Receipt& receipt : receipts) {
        receipt = source.request([](updater::TimePoint /*now*/) {});
    }
    return nanoseconds_each(count, [&] {
        for (const updater::Receipt receipt : receipts) {
            source.cancel(receipt);
        }
    });
}

double end_updaters(std::size_t count) {
    updater::FrameSource source;
    std::deque<updater::Updater> loops;
    while (loops.size() < count) {
        loops.emplace_back(source).start();
    }
    return nanoseconds_each(count, [&] {
        for (updater::Updater& loop : loops) {
            loop.start();
        }
        while (!loops.empty()) {
            loops.pop_front();
        }
    });
}

double end_scopes(std::size_t count) {
    Ours ours;
    std::deque<updater::Scope> chain;
    chain.emplace_back(ours.loop);
    while (chain.size() < count) {
        chain.emplace_back(chain.back().child()).add([] {});
    }
    return nanoseconds_each(count, [&] {
        while (!chain.empty()) {
            chain.pop_front();
        }
    });
}

double hold_emptied_scope(std::size_t count) {
    constexpr std::size_t holds = 100;
    Ours ours;
    updater::Scope scope{ours.loop};
    for (std::size_t index = 0; index < count; ++index) {
        scope.after(updater::Frames{1}, [] {});
    }
    scope.add([] {});
    ours.frame();
    return nanoseconds_each(holds, [&] {
        for (std::size_t hold = 0; hold < holds; ++hold) {
            scope.hold();
            scope.release();
        }
    });
}

double clear_among_idle_children(std::size_t count) {
    constexpr std::size_t clears = 100;
    Ours ours;
    updater::Scope scope{ours.loop};
    std::deque<updater::Scope> children;
    while (children.size() < count) {
        children.push_back(scope.child());
    }
    return nanoseconds_each(clears, [&] {
        for (std::size_t clear = 0; clear < clears; ++clear) {
            scope.add([] {});
            scope.clear();
        }
    });
}

updater::Script await_all(std::span<const updater::Signal<>> signals) {
    if (const std::size_t half = signals.size() / 2; half > 0) {
        co_await updater::all_of(await_all(signals.first(half)), await_all(signals.subspan(half)));
    } else {
        co_await signals.front();
    }
}

/// One signal comes in each frame.
double await_tree_of_signals(std::size_t count) {
    const std::vector<updater::Signal<>> signals(count);
    Ours ours;
    return nanoseconds_each(count, [&] {
        ours.loop.run(await_all(signals));
        ours.frame();
        for (const updater::Signal<>& signal : signals) {
            signal.emit();
            ours.frame();
        }
    });
}

double emit_to_scripts_that_wait_once(std::size_t count) {
    const updater::Signal<> signal;
    Ours ours;
    for (std::size_t index = 0; index < count; ++index) {
        ours.loop.run(signal);
    }
    ours.frame();
    return nanoseconds_each(count, [&] {
        for (std::size_t index = 0; index < count; ++index) {
            signal.emit();
        }
        ours.frame();
    });
}

} // namespace

void enrol_teardowns() {
    for (const std::size_t count : {small, large}) {
        enrol("cancel-requests", Ours::name, count, cancel_requests);
        enrol("end-updaters", Ours::name, count, end_updaters);
        enrol("end-scopes", Ours::name, count, end_scopes);
        enrol("hold-emptied", Ours::name, count, hold_emptied_scope);
        enrol("clear-idle", Ours::name, count, clear_among_idle_children);
        enrol("signal-tree", Ours::name, count, await_tree_of_signals);
        enrol("emit-burst", Ours::name, count, emit_to_scripts_that_wait_once);
    }
}

} // namespace bench
