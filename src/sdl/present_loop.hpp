#pragma once

// The loop of a game in an SDL window, driven by the vsynced present:
//
//     updater::sdl::Window window{{.title = "My game"}};
//     updater::FrameSource display;
//     updater::Updater loop{display};
//     loop.start(30);
//     updater::sdl::run(window, display, {.draw = [&] { draw(window.renderer(), loop.alpha()); }});

#include <updater/frame_source.hpp>
#include <updater/sdl/window.hpp>
#include <updater/time.hpp>

#include <functional>

namespace updater::sdl {

/// What a game does in each refresh. Any of them may be empty.
struct Hooks {
    /// Each event, before the frames run, with its time as `InputQueue::push` wants it.
    std::function<void(const SDL_Event&, TimePoint)> event{};
    /// After the frames have run. Not called while the window cannot be seen.
    std::function<void()> draw{};
    /// Last in each refresh, just before the clock is read for the next.
    std::function<void()> presented{};
};

/// Dispatches `display` once a refresh, until `SDL_QUIT` or `window.close()`.
/// Where present does not wait, it sleeps to the display's rate instead. It never spins.
void run(Window& window, FrameSource& display, const Hooks& hooks);

} // namespace updater::sdl
