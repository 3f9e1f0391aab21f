#pragma once

// Spreads a change over time, inside a script or by itself:
//
//     co_await updater::during(500ms, [&](double progress) { door.angle = 90 * progress; });
//     scope.run(updater::during(300ms, [&](double progress) { opacity = progress; }));

#include <updater/delay.hpp>
#include <updater/script.hpp>

#include <utility>

namespace updater {

/// Awaited, it takes as long as `co_await delay` would. In each frame of that wait it calls
/// `fn(progress)`, with a progress that rises to exactly 1. A named function is borrowed by a
/// `co_await`, and copied by `run`.
template <class Fn>
[[nodiscard]] detail::During<Fn> during(Delay delay, Fn&& fn) {
    return detail::During<Fn>{delay, std::forward<Fn>(fn)};
}

} // namespace updater
