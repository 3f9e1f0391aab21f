#include "demo/lessons/keys.hpp"

#include <algorithm>

namespace demo {

void press(const KeyTable& table, SDL_Scancode code, bool repeat) {
    for (const Key& key : table) {
        const auto found = std::ranges::find(key.codes, code);
        if (found != key.codes.end() && (key.repeats || !repeat)) {
            key.action(static_cast<std::size_t>(found - key.codes.begin()));
            return;
        }
    }
}

} // namespace demo
