#pragma once

#include <SDL_scancode.h>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace demo {

/// One row of a scene's key table, which both acts on keys and lists them on screen.
struct Key {
    using Action = std::function<void()>;
    /// It is given the index in `codes` of the key that was pressed.
    using Choice = std::function<void(std::size_t)>;

    /// These are physical positions, so they are the same on every layout.
    std::vector<SDL_Scancode> codes;
    std::string_view help;
    std::variant<Action, Choice> action;
    /// Whether holding it down acts again and again.
    bool repeats = false;
};

using KeyTable = std::vector<Key>;

/// Names a row's keys as the layout does. A long run of them has only its ends named.
std::string label_of(const Key& key);
/// Replaces each key such as `[L]`, which is named as on a US keyboard, by its label.
std::string with_key_labels(std::string_view text);

void press(const KeyTable& table, SDL_Scancode code, bool repeat);

} // namespace demo
