#include "demo/lessons/keys.hpp"

#include "demo/stage/key_label.hpp"

#include <algorithm>

namespace demo {

std::string label_of(const Key& key) {
    const std::string first = key_label(key.codes.front());
    return key.codes.size() == 1
               ? first
               : first + (key.codes.size() > 2 ? "–" : " ") + key_label(key.codes.back());
}

std::string with_key_labels(std::string_view text) {
    std::string labelled{text};
    for (std::size_t at = labelled.size();
         at > 0 && (at = labelled.rfind('[', at - 1)) != text.npos;) {
        labelled.replace(at, 3,
                         key_label(SDL_GetScancodeFromName(labelled.substr(at + 1, 1).c_str())));
    }
    return labelled;
}

void press(const KeyTable& table, SDL_Scancode code, bool repeat) {
    for (const Key& key : table) {
        const auto found = std::ranges::find(key.codes, code);
        if (found != key.codes.end() && (key.repeats || !repeat)) {
            if (const auto* choose = std::get_if<Key::Choice>(&key.action)) {
                (*choose)(static_cast<std::size_t>(found - key.codes.begin()));
            } else {
                std::get<Key::Action>(key.action)();
            }
            return;
        }
    }
}

} // namespace demo
