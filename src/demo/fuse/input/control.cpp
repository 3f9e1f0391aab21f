#include "demo/fuse/input/control.hpp"

#include <SDL_keyboard.h>

#include <cctype>
#include <map>

namespace demo {
namespace {

/// Labels for the controls whose own names are long or obscure.
const std::map<std::string, std::string> short_labels{
    {"Escape", "Esc"},          {"Return", "Enter"},         {"Left Shift", "Shift"},
    {"Left Ctrl", "Ctrl"},      {"Left Alt", "Alt"},         {"leftshoulder", "LB"},
    {"rightshoulder", "RB"},    {"lefttrigger+", "LT"},      {"righttrigger+", "RT"},
    {"leftstick", "L3"},        {"rightstick", "R3"},        {"dpleft", "D-pad left"},
    {"dpright", "D-pad right"}, {"dpup", "D-pad up"},        {"dpdown", "D-pad down"},
    {"leftx-", "Stick left"},   {"leftx+", "Stick right"},   {"lefty-", "Stick up"},
    {"lefty+", "Stick down"},   {"rightx-", "R-stick left"}, {"rightx+", "R-stick right"},
    {"righty-", "R-stick up"},  {"righty+", "R-stick down"},
};

std::string text_of(const char* name, const char* suffix = "") {
    return name == nullptr ? "" : std::string{name} + suffix;
}

} // namespace

std::string name_of(Control control) {
    switch (control.kind) {
    case Control::Kind::key:
        return SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
    case Control::Kind::button:
        return text_of(SDL_GameControllerGetStringForButton(
            static_cast<SDL_GameControllerButton>(control.code)));
    default:
        return text_of(
            SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(control.code)),
            control.kind == Control::Kind::axis_minus ? "-" : "+");
    }
}

std::optional<Control> control_named(Device device, const std::string& name) {
    if (device == Device::keyboard) {
        const SDL_Scancode code = SDL_GetScancodeFromName(name.c_str());
        return code == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional{Control::key(code)};
    }
    if (name.ends_with('-') || name.ends_with('+')) {
        const auto axis =
            SDL_GameControllerGetAxisFromString(name.substr(0, name.size() - 1).c_str());
        return axis == SDL_CONTROLLER_AXIS_INVALID
                   ? std::nullopt
                   : std::optional{Control::axis(axis, name.ends_with('-') ? -1 : 1)};
    }
    const auto button = SDL_GameControllerGetButtonFromString(name.c_str());
    return button == SDL_CONTROLLER_BUTTON_INVALID ? std::nullopt
                                                   : std::optional{Control::button(button)};
}

std::string label_of(Control control) {
    std::string label = name_of(control);
    if (control.device() == Device::keyboard) {
        const std::string printed =
            SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control.code)));
        label = printed.empty() ? label : printed;
    }
    if (short_labels.contains(label)) {
        return short_labels.at(label);
    }
    if (control.device() == Device::pad && !label.empty()) {
        label.front() = static_cast<char>(std::toupper(label.front()));
    }
    return label;
}

} // namespace demo
