#include "demo/fuse/pilot.hpp"

namespace demo {
namespace {

using game::fuse::Button;

struct Control {
    std::string_view label;
    std::string_view help;
    std::vector<std::pair<SDL_Scancode, Button>> keys;
};

const std::vector<Control> controls{
    {"WASD or arrows",
     "walk",
     {{SDL_SCANCODE_W, Button::up},
      {SDL_SCANCODE_A, Button::left},
      {SDL_SCANCODE_S, Button::down},
      {SDL_SCANCODE_D, Button::right},
      {SDL_SCANCODE_UP, Button::up},
      {SDL_SCANCODE_LEFT, Button::left},
      {SDL_SCANCODE_DOWN, Button::down},
      {SDL_SCANCODE_RIGHT, Button::right}}},
    {"Space", "bomb", {{SDL_SCANCODE_SPACE, Button::bomb}}},
    {"Shift",
     "slow motion",
     {{SDL_SCANCODE_LSHIFT, Button::slow}, {SDL_SCANCODE_RSHIFT, Button::slow}}},
    {"E", "bubble", {{SDL_SCANCODE_E, Button::bubble}}},
};

} // namespace

KeyTable Pilot::keys() {
    KeyTable table;
    for (const Control& control : controls) {
        table.push_back({{}, control.label, control.help, {}});
    }
    return table;
}

void Pilot::set(SDL_Scancode code, bool down) {
    if (down) {
        down_.insert(code);
    } else {
        down_.erase(code);
    }
}

void Pilot::steer(game::fuse::Input& input, updater::TimePoint when) {
    game::fuse::Buttons wanted;
    for (const Control& control : controls) {
        for (const auto& [code, button] : control.keys) {
            wanted.set(button, wanted[button] || down_.contains(code));
        }
    }
    sent_.change_to(wanted, input, when);
}

} // namespace demo
