// Work whose growth is known on paper, to show what the caches add to it on this machine.

#include "bench/suite.hpp"
#include "bench/workloads.hpp"

#include <benchmark/benchmark.h>

#include <cstdint>
#include <map>

namespace bench {
namespace {

/// O(1): the least that removing by handle could do, on rows the size of the handle table's.
double clear_rows(std::size_t count) {
    struct Row {
        std::uint64_t serial = 1;
        void* place = nullptr;
    };
    std::vector<Row> rows(count);
    const std::vector<std::size_t> order = shuffled(count);
    return nanoseconds_each(count, [&] {
        for (const std::size_t index : order) {
            if (rows[index].serial != 0) {
                rows[index] = {0, rows[index].place};
            }
        }
        benchmark::DoNotOptimize(rows.data());
    });
}

/// The textbook timer queue. Both steps are O(1) on average, since they start from an iterator.
template <bool InOrder>
double empty_tree(std::size_t count) {
    using Tree = std::multimap<std::size_t, Actor*>;
    Tree tree;
    std::vector<Tree::iterator> ids(count);
    const std::vector<std::size_t> deadlines = shuffled(count);
    const std::vector<std::size_t> order = shuffled(count);
    for (std::size_t index = 0; index < count; ++index) {
        ids[order[index]] = tree.emplace(deadlines[index], nullptr);
    }
    return nanoseconds_each(count, [&] {
        for (const Tree::iterator id : ids) {
            tree.erase(InOrder ? tree.begin() : id);
        }
    });
}

} // namespace

void enrol_controls() {
    for (const std::size_t count : {large, huge}) {
        enrol("remove", "array", count, clear_rows);
    }
    for (const std::size_t count : {small, large}) {
        enrol("timer-fire", "multimap", count, empty_tree<true>);
        enrol("timer-cancel", "multimap", count, empty_tree<false>);
    }
}

} // namespace bench
