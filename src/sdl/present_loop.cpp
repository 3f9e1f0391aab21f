#include <updater/sdl/present_loop.hpp>

#include <updater/sdl/detail/throttle.hpp>

#include <algorithm>
#include <thread>

namespace updater::sdl {
namespace {

using Clock = std::chrono::steady_clock;

TimePoint time_of(const SDL_Event& event, TimePoint now) {
    const auto age = static_cast<Sint32>(SDL_GetTicks() - event.common.timestamp);
    return now - std::chrono::milliseconds{std::max(age, 0)};
}

bool may_change_vsync(const SDL_Event& event) {
    if (event.type != SDL_WINDOWEVENT) {
        return event.type == SDL_DISPLAYEVENT;
    }
    const Uint8 change = event.window.event;
    return change == SDL_WINDOWEVENT_SHOWN || change == SDL_WINDOWEVENT_RESTORED ||
           change == SDL_WINDOWEVENT_FOCUS_GAINED || change == SDL_WINDOWEVENT_DISPLAY_CHANGED;
}

void pump_events(Window& window, const Hooks& hooks, detail::Throttle& throttle, TimePoint now) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            window.close();
        }
        if (may_change_vsync(event)) {
            throttle.retry();
        }
        if (hooks.event) {
            hooks.event(event, time_of(event, now));
        }
    }
}

} // namespace

void run(Window& window, FrameSource& display, const Hooks& hooks) {
    detail::Throttle throttle;
    while (window.is_open()) {
        const TimePoint now = Clock::now(); // first, to be as near to the refresh as can be
        pump_events(window, hooks, throttle, now);
        if (window.is_open()) {
            display.dispatch(now);
        }
        if (!window.is_open()) {
            break;
        }

        const bool visible = window.visible();
        if (visible) {
            if (hooks.draw) {
                hooks.draw();
            }
            SDL_RenderPresent(window.renderer());
        }
        std::this_thread::sleep_until(
            throttle.next(Clock::now(), window.refresh_period(), visible && window.vsync()));
        if (hooks.presented) {
            hooks.presented();
        }
    }
}

} // namespace updater::sdl
