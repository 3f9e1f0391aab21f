#pragma once

// The row of buttons at the foot of a lesson. Each names a key, and a click presses that key.

#include "demo/paint/canvas.hpp"

#include <SDL_scancode.h>

#include <optional>
#include <span>
#include <string>

namespace demo {

struct KeyButton {
    SDL_Scancode code;
    std::string text;
    /// The width is fixed, so that no button moves from under the mouse when a text changes.
    float width;
    /// Such buttons come last, and keep to the right of the row.
    bool on_the_right = false;
};

void draw_buttons(Canvas& canvas, std::span<const KeyButton> buttons);
std::optional<SDL_Scancode> button_at(std::span<const KeyButton> buttons, Vec at);

} // namespace demo
