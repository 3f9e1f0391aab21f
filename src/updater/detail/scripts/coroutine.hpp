#pragma once

#include <updater/detail/support/origin.hpp>

#include <coroutine>

namespace updater::detail {

class Branch;

/// One call of a function that returns a `Script`. It is all the data of that coroutine's promise.
///
/// A coroutine's memory should begin with pointers to its resume and destroy functions. If the
/// coroutine has no local variable and awaits inside a condition, g++ 12.2 puts the condition's
/// value in front of them. The handle still finds the pointers, but they need the true address.
class Coroutine {
public:
    bool done() { return handle().done(); }
    void resume() {
        if (true_address_ == nullptr) [[likely]] {
            handle().resume();
        } else {
            functions()[0](true_address_);
        }
    }
    void destroy() {
        if (true_address_ == nullptr) {
            handle().destroy();
        } else {
            functions()[1](true_address_);
        }
    }

    Branch* branch = nullptr;
    Coroutine* caller = nullptr; // the coroutine that awaits this one
    Origin waits_at;             // Its line is 0 until the coroutine reaches a user's `co_await`.

protected:
    /// A new coroutine awaits this first, and the compiler passes it the true address.
    struct Start : std::suspend_always {
        void await_suspend(std::coroutine_handle<> own) const noexcept {
            coroutine->true_address_ = own != coroutine->handle() ? own.address() : nullptr;
        }

        Coroutine* coroutine;
    };

private:
    using Function = void (*)(void* address);

    std::coroutine_handle<> handle() {
        return std::coroutine_handle<Coroutine>::from_promise(*this);
    }
    Function* functions() { return static_cast<Function*>(handle().address()); }

    void* true_address_ = nullptr; // It is null unless the handle is wrong.
};

} // namespace updater::detail
