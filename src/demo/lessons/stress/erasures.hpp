#pragma once

#include <updater/time.hpp>

#include <chrono>
#include <cstddef>
#include <functional>
#include <vector>

namespace demo {

/// How many functions were taken from a list, and how long that took.
struct Erasures {
    std::size_t count = 0;
    updater::Duration time{};
};

/// Erases up to `wanted` functions, one by one, from the middle of a vector that keeps `size`. It
/// stops after a few milliseconds, since a large vector would take minutes.
inline Erasures time_erasures(std::size_t size, std::size_t wanted) {
    constexpr std::chrono::milliseconds patience{10};
    std::vector<std::function<void()>> list(size + wanted, [] {});
    Erasures done;
    for (const auto start = std::chrono::steady_clock::now();
         done.count < wanted && done.time < patience; ++done.count) {
        list.erase(list.end() - static_cast<std::ptrdiff_t>(size / 2 + 1));
        done.time = std::chrono::steady_clock::now() - start;
    }
    return done;
}

} // namespace demo
