#pragma once

#include <updater/detail/support/origin.hpp>

#include <coroutine>

namespace updater::detail {

class Branch;

/// One call of a function that returns a `Script`. It is the base of that coroutine's promise.
class Coroutine {
public:
    bool done() const { return handle_.done(); }
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
    // A coroutine's frame should begin with pointers to its resume and destroy functions. If the
    // coroutine has no local variable and awaits inside a condition, g++ 12.2 puts that condition's
    // value in front of them. `handle_` still finds the pointers, but is no longer the frame.
    void resume() const { static_cast<void (**)(void*)>(handle_.address())[0](frame_); }
    void destroy() const { static_cast<void (**)(void*)>(handle_.address())[1](frame_); }
#else
    void resume() const { handle_.resume(); }
    void destroy() const { handle_.destroy(); }
#endif

    Branch* branch = nullptr;
    Coroutine* caller = nullptr; // the coroutine that awaits this one
    Origin waits_at;             // Its line is 0 until the coroutine reaches a user's `co_await`.

protected:
    /// What a new coroutine awaits first. The compiler tells it where the frame really is.
    struct Start : std::suspend_always {
        void await_suspend(std::coroutine_handle<> own) const noexcept { *frame = own.address(); }

        void** frame;
    };

    std::coroutine_handle<> handle_;
    void* frame_ = nullptr;
};

} // namespace updater::detail
