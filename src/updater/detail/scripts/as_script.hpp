#pragma once

#include <updater/script.hpp>

#include <type_traits>
#include <utility>

namespace updater::detail {

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsubobject-linkage" // g++ 12 warns of a user's local lambda.
#endif
/// `Kept` is what to await, or a reference to that. A wait's result is not asked for.
template <class Kept>
Script await_one(Kept awaited) {
    co_await OnBehalf<std::conditional_t<IsWait<Kept>, Wait, Delay>>{awaited};
}
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

/// Makes a script of a script, a wait or a delay. A wait that has a name is borrowed.
template <class Awaited>
Script as_script(Awaited&& awaited) {
    if constexpr (std::is_same_v<std::remove_cvref_t<Awaited>, Script>) {
        return Script{static_cast<Script&&>(awaited)};
    } else {
        return await_one<std::conditional_t<IsWait<Awaited>, Awaited, Delay>>(
            std::forward<Awaited>(awaited));
    }
}

/// Returns what `run` keeps of its argument. That outlives the call, and so gets a copy of each
/// function that it had borrowed.
template <class Source>
auto unborrowed(Source& source) {
    if constexpr (CallsFunction<Source>) {
        using Fn = decltype(source.fn);
        return source.with(std::decay_t<Fn>(std::forward<Fn>(source.fn)));
    } else if constexpr (IsWait<Source> && requires { source.with_parts_unborrowed(); }) {
        return source.with_parts_unborrowed();
    } else {
        return std::move(source);
    }
}

} // namespace updater::detail
