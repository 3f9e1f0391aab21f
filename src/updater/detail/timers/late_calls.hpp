#pragma once

#include <updater/detail/clock/timer_clock.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/tasks/task_heap.hpp>
#include <updater/frame.hpp>
#include <updater/refresh.hpp>

#include <cstdint>

namespace updater::detail {

/// A task that waits for an occasion, and not for a deadline.
template <class Occasion>
class LateCall : public Task {
public:
    using Task::Task;
    virtual void call(const Occasion& occasion) = 0;
};

/// The calls that come after the functions: deferred calls at the end of a frame, and refresh
/// functions at the end of a refresh. Each kind runs oldest first, but after any that an exception
/// has cut off.
class LateCalls {
public:
    LateCalls(HandleTable& handles, const TimerClock& clock) : handles_{handles}, clock_{clock} {}

    void add(Task& call) { enqueue(call, closed_frame_ + 1); }
    void remove(Task& call);
    void set_held(Task& call, bool held);

    void run_deferred(const Frame& frame, Profiling& profiling);
    /// What is deferred after this waits for the next frame.
    void close_frame() { closed_frame_ = clock_.frame(); }
    void run_refresh(const Refresh& refresh, Profiling& profiling);

private:
    /// A deferred call waits for that frame, and a refresh function for the next refresh.
    void enqueue(Task& call, std::int64_t frame);

    HandleTable& handles_;
    const TimerClock& clock_;
    TaskHeap deferred_;
    TaskHeap on_refresh_;
    std::int64_t closed_frame_ = 0;
    std::int64_t refreshes_ = 0;
};

} // namespace updater::detail
