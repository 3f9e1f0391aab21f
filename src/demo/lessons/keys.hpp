#pragma once

#include <SDL_scancode.h>

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

namespace demo {

/// One row of a scene's key table, which both acts on keys and lists them on screen.
struct Key {
    /// These are physical positions, so they are the same on every layout.
    std::vector<SDL_Scancode> codes;
    std::string_view label;
    std::string_view help;
    /// It is given the index in `codes` of the key that was pressed.
    std::function<void(std::size_t)> action;
    /// Whether holding it down acts again and again.
    bool repeats = false;
};

using KeyTable = std::vector<Key>;

/// For an action that does not care which of its keys was pressed.
template <class Action>
std::function<void(std::size_t)> always(Action action) {
    return [action](std::size_t) { action(); };
}

void press(const KeyTable& table, SDL_Scancode code, bool repeat);

} // namespace demo
