#include "demo/stage/key_label.hpp"

#include <map>

namespace demo {

std::string key_name(SDL_Scancode code) {
    const std::string name = SDL_GetScancodeName(code);
    return name.empty() && code != SDL_SCANCODE_UNKNOWN ? "Key " + std::to_string(code) : name;
}

std::string key_label(SDL_Scancode code) {
    static const std::map<std::string, std::string> shorter{{"Escape", "Esc"},
                                                            {"Return", "Enter"},
                                                            {"Left Shift", "Shift"},
                                                            {"Left Ctrl", "Ctrl"},
                                                            {"Left Alt", "Alt"}};
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    const std::string label = printed.empty() ? key_name(code) : printed;
    return shorter.contains(label) ? shorter.at(label) : label;
}

} // namespace demo
