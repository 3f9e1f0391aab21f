#pragma once

// A script is a coroutine that waits in game time:
//
//     updater::Script bomb(Garden& garden) {
//         co_await 2s;
//         garden.explode();
//         co_await updater::Frames{5};
//         co_await updater::until([&] { return garden.smoke_has_cleared(); });
//         co_await regrow(garden);                    // another Script
//     }
//
//     scope.run(bomb(garden));
//     scope.run([name]() -> updater::Script { ... }); // pass a lambda itself, not its result
//
// It can also await a `Signal`, `first_of`, `all_of` and `during`, which have headers of their own.

#include <updater/delay.hpp>
#include <updater/detail/scripts/script_promise.hpp>
#include <updater/detail/scripts/waits.hpp>

#include <coroutine>
#include <utility>

namespace updater {

/// Does nothing until it is given to `run`, or awaited by another script. Either takes the script
/// over.
class [[nodiscard]] Script {
public:
    using promise_type = detail::ScriptPromise;

    Script(Script&& other) noexcept : coroutine_{std::exchange(other.coroutine_, nullptr)} {}
    Script& operator=(Script other) noexcept {
        std::swap(coroutine_, other.coroutine_);
        return *this;
    }
    ~Script() {
        if (coroutine_ != nullptr) {
            coroutine_->destroy();
        }
    }

private:
    friend class detail::ScriptPromise;

    explicit Script(detail::Coroutine* coroutine) : coroutine_{coroutine} {}

    /// Awaiting a script takes its coroutine, even if the script is const.
    mutable detail::Coroutine* coroutine_;
};

inline detail::Coroutine& detail::ScriptPromise::take(const Script& script) {
    if (script.coroutine_ == nullptr) {
        throw_invalid_argument("updater: the script is empty, or has already run");
    }
    return *std::exchange(script.coroutine_, nullptr);
}

inline Script detail::ScriptPromise::get_return_object() {
    return Script{this};
}

/// Awaited, it goes straight on if `condition()` is true, and otherwise asks again every frame.
/// A named condition is borrowed by a `co_await`, and copied by `run`.
template <class Condition>
[[nodiscard]] detail::Until<Condition> until(Condition&& condition) {
    return detail::Until<Condition>{std::forward<Condition>(condition)};
}

} // namespace updater
