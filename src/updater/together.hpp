#pragma once

// Awaits several things at once, inside a script:
//
//     const std::size_t winner = co_await updater::first_of(door_opened, 5s);
//     if (winner == 1) {
//         give_up();
//     }
//     co_await updater::all_of(walk_to(gate), fade_in(), updater::Frames{30});
//
// Each argument is anything that a script may await: a script, a delay, a signal, `until`,
// `during`, or another `first_of` or `all_of`. They all begin at once, and take their turns in the
// order written. Neither call adds a frame of delay. If one throws, the others are destroyed, and
// the exception comes out of the `co_await`.

#include <updater/detail/scripts/join.hpp>

#include <utility>

namespace updater {

/// Awaited, it gives the index of the first to end, and destroys the others. If several would end
/// in one frame, the lowest index wins.
template <class First, class... Rest>
[[nodiscard]] auto first_of(First&& first, Rest&&... rest) {
    return detail::make_join<detail::Join::Kind::first_of>(std::forward<First>(first),
                                                           std::forward<Rest>(rest)...);
}

/// Awaited, it goes on in the frame in which the last of them ends.
template <class First, class... Rest>
[[nodiscard]] auto all_of(First&& first, Rest&&... rest) {
    return detail::make_join<detail::Join::Kind::all_of>(std::forward<First>(first),
                                                         std::forward<Rest>(rest)...);
}

} // namespace updater
