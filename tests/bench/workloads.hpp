#pragma once

#include "bench/lists.hpp"
#include "support/allocations.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <random>
#include <vector>

namespace bench {

/// Returns another order each time, so that the processor cannot learn it from earlier samples.
inline std::vector<std::size_t> shuffled(std::size_t count) {
    static std::mt19937 random{1};
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, random);
    return order;
}

/// Shares out the memory that has been taken since `live_bytes` was `since`.
inline double bytes_each(std::size_t since, std::size_t count) {
    return static_cast<double>(support::allocations().live_bytes - since) /
           static_cast<double>(count);
}

constexpr std::size_t frames_in_spread = std::chrono::seconds{5} / frame_length;

/// Returns delays that are spread evenly over five seconds, in random order.
inline std::vector<updater::Duration> spread_delays(std::size_t count) {
    std::vector<updater::Duration> delays;
    for (const std::size_t rank : shuffled(count)) {
        delays.emplace_back(updater::Duration{frame_length} * frames_in_spread * (rank + 1) /
                            count);
    }
    return delays;
}

/// A list with a callback for each of its actors.
template <class List>
struct Crowd {
    explicit Crowd(std::size_t count) : actors(count), ids(count) {}

    void add(std::size_t index) { ids[index] = list.add(Walk<0>{&actors[index]}); }
    void add(std::size_t from, std::size_t to) {
        for (std::size_t index = from; index < to; ++index) {
            add(index);
        }
    }

    std::vector<Actor> actors;
    std::vector<typename List::Id> ids;
    List list;
};

/// In each frame, one callback in a hundred removes another at random, and adds one.
template <class List>
struct Churn : Crowd<List> {
    explicit Churn(std::size_t count) : Crowd<List>{count}, victims{shuffled(count)} {
        for (std::size_t index = 0; index < count; index += 100) {
            this->add(index, index + 100);
            this->list.add([this] {
                next = next + 1 == victims.size() ? 0 : next + 1;
                this->list.remove(this->ids[victims[next]]);
                this->add(victims[next]);
            });
        }
        run(150); // until all have been replaced, and the list has found its size
    }

    void run(std::size_t frames) {
        while (frames-- > 0) {
            this->list.frame();
        }
    }

    std::vector<std::size_t> victims;
    std::size_t next = 0;
};

} // namespace bench
