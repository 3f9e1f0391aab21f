#pragma once

#include <updater/detail/support/origin.hpp>
#include <updater/detail/tasks/task.hpp>
#include <updater/profiler.hpp>

#include <memory>

namespace updater::detail {

class Zone;

/// An updater's profiler, and what its hooks have been told is open. The hooks are a user's code,
/// which may remove anything and may replace the profiler.
class Profiling {
public:
    /// Closes the open zones and the open frame with the old hooks, which are not called again.
    void set(Profiler profiler);
    bool wants_zones() const { return wants_zones_; }

    void begin_frame(const Frame& frame);
    void end_frame() noexcept;

private:
    friend class Zone;

    template <class Hook, class Argument>
    void call(Hook Profiler::*hook, const Argument& argument) const;

    std::shared_ptr<const Profiler> hooks_;
    bool wants_zones_ = false;
    const Frame* open_frame_ = nullptr;
    Zone* innermost_ = nullptr; // Zones nest, since a listener runs inside whatever emits.
};

/// A *zone* is a run of calls from one origin. This stands on the stack while a list is being
/// called, and calls `leave` and `enter` whenever the origin changes.
class Zone {
public:
    Zone() = default;
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;
    ~Zone() { leave(); }

    /// Call it before each call, and then check that the callee has not been removed.
    void move_to(Profiling& profiling, Origin origin) {
        if (profiling.wants_zones()) [[unlikely]] {
            leave_unless_at(profiling, origin);
            enter(profiling, origin);
        }
    }
    /// Moves to the origin of a task that is marked as running. The result is false if a hook has
    /// removed the task.
    bool prepare_call(Profiling& profiling, const Task& task) {
        if (profiling.wants_zones()) [[unlikely]] {
            move_to(profiling, task.origin);
            return !task.is_removed();
        }
        return true;
    }

    // These are the two halves of `move_to`, for a caller whose `profiling` a hook may destroy.
    void leave_unless_at(const Profiling& profiling, Origin origin) {
        if (open_in_ != nullptr && (open_in_ != &profiling || !is_same(origin, origin_))) {
            leave();
        }
    }
    void enter(Profiling& profiling, Origin origin) {
        if (profiling.wants_zones() && open_in_ == nullptr) {
            open(profiling, origin);
        }
    }

private:
    friend class Profiling;

    void open(Profiling& profiling, Origin origin) noexcept;
    void leave() noexcept;

    Profiling* open_in_ = nullptr;
    Zone* outer_ = nullptr;
    Origin origin_;
};

} // namespace updater::detail
