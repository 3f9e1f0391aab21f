#pragma once

// What SDL knows of the screen that a window is on.

#include <updater/time.hpp>

#include <SDL.h>

#include <initializer_list>
#include <string_view>

namespace updater::sdl::detail {

/// Whether SDL's video driver has one of these names. The name is empty before video has started.
bool driver_is(std::initializer_list<std::string_view> names);

/// The period of the window's display, or 1/60 s if SDL does not know it.
Duration refresh_period(SDL_Window* window);

/// Whether the window is neither minimised nor hidden.
bool is_visible(SDL_Window* window);

} // namespace updater::sdl::detail
