#pragma once

#include <updater/frame.hpp>

#include <functional>
#include <source_location>

namespace updater {

/// Hooks for a game's own profiler. Any may be empty, and only `begin` may throw.
struct Profiler {
    /// These two are called around each frame, even one that an exception cuts short.
    std::function<void(const Frame&)> begin{};
    std::function<void(const Frame&)> end{};
    /// These two are called around each run of calls that were scheduled from one place. The runs
    /// of a signal's listeners lie within the run that emits it.
    std::function<void(const std::source_location&)> enter{};
    std::function<void(const std::source_location&)> leave{};
};

} // namespace updater
