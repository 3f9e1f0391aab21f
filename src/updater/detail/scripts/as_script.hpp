#pragma once

#include <updater/script.hpp>

#include <type_traits>
#include <utility>

namespace updater::detail {

/// `Held` is what to await, or a reference to that. A wait's result is not asked for.
template <class Held>
Script await_one(Held awaited) {
    co_await OnBehalf<std::conditional_t<IsWait<Held>, Wait, Delay>>{awaited};
}

/// Makes a script of anything that a script may await. A wait that has a name is borrowed.
template <class Awaited>
Script as_script(Awaited&& awaited) {
    using Bare = std::remove_cvref_t<Awaited>;
    if constexpr (std::is_same_v<Bare, Script>) {
        return Script{static_cast<Script&&>(awaited)};
    } else if constexpr (IsWait<Bare>) {
        return await_one<Awaited>(std::forward<Awaited>(awaited));
    } else if constexpr (MakesWait<Bare>) {
        return await_one(make_wait(awaited));
    } else {
        return await_one<Delay>(awaited);
    }
}

} // namespace updater::detail
