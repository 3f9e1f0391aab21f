#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <string>

namespace bench {

constexpr std::size_t small = 1000;
constexpr std::size_t large = 100'000;
constexpr std::size_t huge = 1'000'000;

/// By "work/list/count": nanoseconds or bytes for each callback, or a number of allocations.
using Figures = std::map<std::string, double>;

inline std::string key(const std::string& work, const std::string& list, std::size_t count) {
    return work + '/' + list + '/' + std::to_string(count);
}

/// `sample(count)` sets itself up, and returns the nanoseconds that its work took for each item.
void enrol(const std::string& work, const std::string& list, std::size_t count,
           const std::function<double(std::size_t)>& sample);

/// Not inlined, so that a profiler can be told to count only this.
template <class Work>
[[gnu::noinline]] double nanoseconds_each(std::size_t items, Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / static_cast<double>(items);
}

void enrol_functions();
void enrol_timers();
void enrol_controls();
void measure_memory(Figures& figures);
void print_goals(const Figures& figures);

} // namespace bench
