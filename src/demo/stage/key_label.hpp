#pragma once

#include <SDL.h>

#include <string>

namespace demo {

/// The name of a position on the keyboard. Where SDL has none, it is "Key" and a number.
std::string key_name(SDL_Scancode code);
/// What the keyboard's layout prints on the key at this position.
std::string key_label(SDL_Scancode code);

} // namespace demo
