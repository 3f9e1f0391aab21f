#pragma once

#include <updater/detail/support/callable.hpp>
#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/detail/tasks/task.hpp>
#include <updater/detail/timers/pairing_heap.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace updater::detail {

/// The calls that wait for an occasion to end. With `Frame` these are the deferred calls, which run
/// once. With `Refresh` they are the refresh functions, which stay.
///
/// A call's key is the number of the occasion that it waits for. So calls run oldest first, but
/// after any that an exception has left over from an earlier occasion.
template <class Occasion>
class CallQueue {
    static constexpr bool runs_once = std::is_same_v<Occasion, Frame>;

public:
    class Call : public Task, public QueueNode {
    public:
        using Queue = CallQueue;

        explicit Call(CallQueue& queue)
            : Task{runs_once ? Scheduled::Kind::deferred : Scheduled::Kind::refresh},
              queue_{queue} {}

        virtual void fire(const Occasion& occasion, const HandleTable& handles) = 0;
        void join_queue(std::uint64_t handle_serial) final {
            serial = handle_serial;
            queue_.push(*this, queue_.closed_ + 1);
        }

    private:
        void leave_queue() final { dequeue(); }
        void release() final { queue_.push(*this, queue_.begun_ + 1); }

        CallQueue& queue_;
    };

    template <class Fn>
    class CallOf final : public Call {
    public:
        CallOf(CallQueue& queue, Fn& fn) : Call{queue}, fn_(std::move(fn)) {}

        void fire(const Occasion& occasion, [[maybe_unused]] const HandleTable& handles) override {
            if constexpr (runs_once) {
                call_in_frame(fn_, occasion, [&] { return handles.handle(this->slot); });
            } else {
                call_with(fn_, occasion);
            }
        }

    private:
        Fn fn_;
    };

    /// Begins an occasion. A call that is released from now on waits for the next.
    void begin() { ++begun_; }
    /// A call that is added from now on waits for the next occasion too.
    void close() { closed_ = begun_; }

    void run(const Occasion& occasion, HandleTable& handles, Profiling& profiling) {
        close();
        Zone zone;
        while (auto* const call = static_cast<Call*>(heap_.first_up_to(closed_))) {
            const Task::Running running{*call};
            call->dequeue();
            if constexpr (!runs_once) {
                push(*call, closed_ + 1);
            }
            const OnExit finish{[&] {
                if (runs_once && !call->is_removed()) {
                    call->remove(handles);
                }
            }};
            if (zone.prepare_call(profiling, *call)) {
                call->fire(occasion, handles);
            }
        }
    }

private:
    void push(Call& call, std::int64_t occasion) {
        call.key = occasion;
        heap_.push(call);
    }

    PairingHeap heap_;
    // These are the numbers of the last occasion to begin, and of the last to be closed.
    std::int64_t begun_ = 0;
    std::int64_t closed_ = 0;
};

} // namespace updater::detail
