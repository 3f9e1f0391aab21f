#pragma once

#include <updater/detail/support/link.hpp>
#include <updater/detail/support/origin.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/scheduled.hpp>

#include <cassert>
#include <cstdint>

namespace updater::detail {

/// Anything that has a handle, other than a per-frame function.
///
/// A task belongs to its slot of the handle table. If it is removed while it is being called, it
/// lives until that call is over.
class Task {
public:
    using Kind = Scheduled::Kind;

    /// Stands on the stack for as long as a task is being called.
    class Running {
    public:
        explicit Running(Task& task) : task_{task} {
            assert(!task.is_running() && !task.is_removed());
            task.call_ = Call::last;
        }
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;
        ~Running() {
            task_.call_ = Call::none;
            if (task_.is_stopped()) [[unlikely]] {
                task_.settle();
            }
        }

    private:
        Task& task_;
    };

    explicit Task(Kind kind_of_task) : kind{kind_of_task} {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    /// Returns whether it is a `Timer`, as a script is too.
    bool is_timer() const { return kind == Kind::timer || kind == Kind::script; }
    bool is_running() const { return call_ != Call::none; }
    /// Returns whether it is running, and has not been given a deadline since that call began.
    bool is_spent() const { return call_ == Call::last; }
    bool is_held() const { return state_ == State::held; }
    bool is_removed() const { return state_ == State::removed; }
    /// Returns whether it is held or removed, or has been held at any moment of the present call.
    bool is_stopped() const { return state_ != State::active; }

    void renew() { call_ = is_spent() ? Call::renewed : call_; }
    void set_held(bool held) {
        state_ = held ? State::held : State::interrupted;
        settle();
    }
    /// Erases its slot, and destroys it now or when its call is over. It must be in no queue.
    void remove(HandleTable& handles) {
        assert(!is_removed() && link.to_this == nullptr && child == nullptr);
        handles.erase(slot);
        state_ = State::removed;
        settle();
    }

    Link<Task> link;       // to its neighbours in a list, or its siblings in a heap
    Task* child = nullptr; // in a heap
    std::int64_t due = 0;  // in the units of the queue that it waits in
    std::uint64_t serial = 0;
    Origin origin;
    SlotNumber slot = 0;
    const Kind kind;

private:
    enum class Call : std::uint8_t { none, last, renewed };
    enum class State : std::uint8_t { active, held, interrupted, removed };

    /// Does what had to wait until the task was not being called.
    void settle();

    State state_ = State::active;
    Call call_ = Call::none;
};

} // namespace updater::detail
