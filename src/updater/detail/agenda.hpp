#pragma once

#include <updater/detail/clock/frame_clock.hpp>
#include <updater/detail/functions/function_list.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/timers/call_queue.hpp>
#include <updater/detail/timers/mailbox.hpp>
#include <updater/detail/timers/timer.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <tuple>

namespace updater::detail {

class Driver;

/// Everything that a frame runs, behind one kind of handle. The agenda knows nothing of real time.
///
/// An updater shares its agenda with its scopes and with the frame in progress, so that any of them
/// may end first. Whoever makes a call here that can run a user's code keeps the agenda alive.
class Agenda {
public:
    HandleTable& handles() { return handles_; }
    FunctionList& functions() { return functions_; }
    template <class Queue>
    Queue& queue() {
        return std::get<Queue&>(std::tie(timers_, deferred_, on_refresh_));
    }
    Profiling& profiling() { return profiling_; }
    Mailbox& mailbox() { return mailbox_; }
    /// The clock that the game reads, as `frame()` and `time()`.
    const FrameClock& clock() const { return clock_; }
    TimerClock& timer_clock() { return timer_clock_; }

    /// Gives a task its handle, and puts the task in its queue.
    Handle add(std::unique_ptr<Task> task, Origin origin);

    /// Returns whether the handle named anything.
    bool remove(Handle handle);
    /// Removes a function that has no destructor to run, and returns false for anything else.
    bool remove_if_trivial(Handle handle) {
        const HandleTable::Slot* const slot = handles_.find(handle);
        if (slot == nullptr || slot->task() != nullptr) {
            return false;
        }
        const Place place = slot->place();
        if (place.pack->list != &functions_ || place.pack->type->destroy != nullptr) {
            return false;
        }
        functions_.make_gap(place);
        handles_.erase(HandleTable::slot_of(handle));
        return true;
    }

    /// Returns null unless the handle names a task.
    Task* find_task(Handle handle) const;
    bool contains(Handle handle) const { return handles_.find(handle) != nullptr; }
    std::size_t size() const { return handles_.size(); }
    Scheduled describe(Handle handle) const;
    void set_held(Handle handle, bool held);

    void set_rate(Rate rate);
    void set_frame(std::int64_t frame);
    void rewind(std::int64_t frames);
    /// Moves the game's clock on by one frame, and returns that frame for `run`.
    Frame count_frame();
    void run(const Frame& frame);
    void run_posted(const Frame& frame) { mailbox_.run(frame, profiling_); }
    void run_refresh(const Refresh& refresh);

    void remove_all();
    /// Takes nothing more from now on.
    void close() { closed_ = true; }
    bool closed() const { return closed_; }
    /// Removes everything, and drops the posted calls and the profiler.
    void clear();

    /// With this, a scope finds its updater. It is null once that updater has gone.
    Driver* driver = nullptr;

private:
    FrameClock clock_;
    TimerClock timer_clock_{clock_};
    HandleTable handles_;
    FunctionList functions_{handles_};
    TimerQueue timers_{timer_clock_};
    CallQueue<Frame> deferred_;
    CallQueue<Refresh> on_refresh_;
    Mailbox mailbox_;
    Profiling profiling_;
    bool closed_ = false;
};

} // namespace updater::detail
