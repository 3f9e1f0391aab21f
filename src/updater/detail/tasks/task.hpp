#pragma once

#include <updater/delay.hpp>
#include <updater/detail/support/origin.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/scheduled.hpp>

#include <cassert>
#include <cstdint>
#include <optional>

namespace updater::detail {

/// A *task* is a thing with a handle that waits in a queue: a timer, a script, a deferred call or a
/// refresh function. Each kind knows its own queue.
///
/// A task belongs to its slot in the handle table. A task that is removed while it is being called
/// lives until that call is over.
class Task {
public:
    /// Stands on the stack for as long as a task is being called.
    class Running {
    public:
        explicit Running(Task& task) : task_{task} {
            assert(!task.running_ && !task.is_halted());
            task.running_ = true;
        }
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;
        ~Running() {
            task_.running_ = false;
            if (task_.is_halted()) [[unlikely]] {
                task_.settle();
            }
        }

    private:
        Task& task_;
    };

    explicit Task(Scheduled::Kind own_kind) : kind{own_kind} {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    bool is_running() const { return running_; }
    bool is_held() const { return state_ == State::held; }
    bool is_removed() const { return state_ == State::removed; }
    /// Returns whether the task is held or removed, or has been held during the present call.
    bool is_halted() const { return state_ != State::active; }

    /// It is called once, when the task has got its handle.
    virtual void join_queue(std::uint64_t serial) = 0;
    void set_held(bool held) {
        if (held) {
            state_ = State::held;
            hold();
        } else {
            state_ = running_ ? State::was_held_in_this_call : State::active;
            release();
        }
    }
    /// Frees the task's slot, and destroys the task now or when its call is over.
    void remove(HandleTable& handles) {
        assert(!is_removed());
        leave_queue();
        handles.erase(slot);
        state_ = State::removed;
        settle();
    }

    // These answer the calls of the same names in `Schedule`.
    virtual std::optional<Duration> remaining() { return std::nullopt; }
    virtual bool reschedule(Delay /*delay*/) { return false; }
    virtual Scheduled describe(Handle handle) {
        return {handle, kind, origin, is_held(), remaining()};
    }

    Origin origin;
    SlotNumber slot = 0;
    const Scheduled::Kind kind;

protected:
    virtual void leave_queue() = 0;
    virtual void hold() { leave_queue(); }
    virtual void release() = 0;

private:
    enum class State : std::uint8_t { active, held, was_held_in_this_call, removed };

    /// Does what has to wait until the task is not being called.
    void settle() {
        if (running_) {
            return;
        }
        if (state_ == State::removed) {
            delete this;
        } else if (state_ == State::was_held_in_this_call) {
            state_ = State::active;
        }
    }

    State state_ = State::active;
    bool running_ = false;
};

} // namespace updater::detail
