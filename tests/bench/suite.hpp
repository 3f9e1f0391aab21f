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

/// The results, by a name of the form "work/list/count".
using Figures = std::map<std::string, double>;

inline std::string key(const std::string& work, const std::string& list, std::size_t count) {
    return work + '/' + list + '/' + std::to_string(count);
}

/// Sets itself up for so many items, and returns the nanoseconds that its work took for each.
using Sample = std::function<double(std::size_t count)>;

/// The figure is the least of many samples.
void enrol(const std::string& work, const std::string& list, std::size_t count,
           const Sample& sample);
/// The figure is the result of one sample, which deals with noise by itself.
void enrol_once(const std::string& work, const std::string& list, std::size_t count,
                const Sample& sample);

/// It is not inlined, so that a profiler can be told to count only this.
template <class Work>
[[gnu::noinline]] double nanoseconds_each(std::size_t items, Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / static_cast<double>(items);
}

void enrol_functions();
void enrol_timers();
void enrol_scripts();
void enrol_actors();
void enrol_worst_frames();
void enrol_teardowns();
void measure_memory(Figures& figures);
void print_report(const Figures& figures);

} // namespace bench
