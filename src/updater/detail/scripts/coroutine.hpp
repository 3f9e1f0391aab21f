#pragma once

#include <updater/detail/support/origin.hpp>

#include <coroutine>

namespace updater::detail {

class Branch;

/// One call of a function that returns a `Script`. It is the base of that coroutine's promise.
class Coroutine {
public:
    bool done() const { return handle_.done(); }
    void resume() const { handle_.resume(); }
    void destroy() const { handle_.destroy(); }

    Branch* branch = nullptr;
    Coroutine* caller = nullptr; // the coroutine that awaits this one
    Origin waits_at;             // Its line is 0 until the coroutine reaches a user's `co_await`.

protected:
    std::coroutine_handle<> handle_;
};

} // namespace updater::detail
