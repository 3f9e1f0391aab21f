#pragma once

#include <updater/detail/support/callable.hpp>
#include <updater/detail/support/link.hpp>
#include <updater/detail/tasks/task.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace updater::detail {

class Agenda;
class Listeners;

/// A task that a signal calls.
class Listener : public Task {
public:
    Listener(Agenda& owner, Listeners& signal)
        : Task{Scheduled::Kind::listener}, agenda{owner}, list{&signal} {}

    /// `value` is null for a signal that has none.
    virtual void hear(const void* value) = 0;

    Agenda& agenda;
    Listeners* list;
    Link<Listener> link;
    std::int64_t first_emit = 0;

private:
    void join_queue(std::uint64_t /*serial*/) final;
    void leave_queue() final;
    void hold() final {}
    void release() final {}
};

template <class T, class Fn>
class ListenerFrom final : public Listener {
public:
    ListenerFrom(Agenda& owner, Listeners& signal, Fn& fn)
        : Listener{owner, signal}, fn_(std::move(fn)) {}

    void hear([[maybe_unused]] const void* value) override {
        if constexpr (std::is_void_v<T>) {
            call_and_discard(fn_);
        } else {
            call_with(fn_, *static_cast<const T*>(value));
        }
    }

private:
    Fn fn_;
};

/// One signal's listeners, oldest first, safe to change while they are being called.
class Listeners {
public:
    Listeners() = default;
    Listeners(const Listeners&) = delete;
    Listeners& operator=(const Listeners&) = delete;
    /// Removes those that are left from their updaters.
    ~Listeners();

    bool empty() const { return first_ == nullptr; }
    void add(Listener& listener);
    void remove(Listener& listener);
    void call_all(const void* value);

private:
    /// How far an emit has got. A listener may emit again, so these form a stack.
    struct Pass {
        Listener* next;
        Pass* outer;
    };

    Listener* first_ = nullptr;
    Listener** end_ = &first_;
    Pass* innermost_ = nullptr;
    std::int64_t emits_ = 0;
};

} // namespace updater::detail
