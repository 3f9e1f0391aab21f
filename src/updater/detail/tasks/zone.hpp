#pragma once

#include <updater/detail/support/origin.hpp>
#include <updater/detail/tasks/task.hpp>
#include <updater/profiler.hpp>

#include <memory>

namespace updater::detail {

using SharedProfiler = std::shared_ptr<const Profiler>;

/// Stands on the stack while a list is being called, and tells a profiler when the origin changes.
/// The hooks are a user's code, which may remove anything.
class Zone {
public:
    Zone() = default;
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;
    ~Zone() { move_to(nullptr, {}); }

    /// Call it before each call. The profiler may be null.
    void move_to(const SharedProfiler& profiler, Origin origin) {
        if (profiler || profiler_) [[unlikely]] {
            change(profiler, origin);
        }
    }
    /// The same for a task that is marked as running. It returns whether that is still to be
    /// called.
    bool admits(const SharedProfiler& profiler, const Task& task) {
        move_to(profiler, task.origin);
        return !task.is_removed();
    }

private:
    void change(SharedProfiler profiler, Origin origin) noexcept;

    SharedProfiler profiler_;
    Origin origin_;
};

} // namespace updater::detail
