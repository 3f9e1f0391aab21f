#include "demo/fuse/input/control.hpp"

#include "demo/stage/key_label.hpp"

#include <SDL_keyboard.h>

#include <cctype>
#include <map>

namespace demo {
namespace {

/// Labels for a pad's controls whose own names are long or obscure.
const std::map<std::string, std::string> short_labels{
    {"leftshoulder", "LB"},       {"rightshoulder", "RB"},    {"lefttrigger+", "LT"},
    {"righttrigger+", "RT"},      {"leftstick", "L3"},        {"rightstick", "R3"},
    {"dpleft", "D-pad left"},     {"dpright", "D-pad right"}, {"dpup", "D-pad up"},
    {"dpdown", "D-pad down"},     {"leftx-", "Stick left"},   {"leftx+", "Stick right"},
    {"lefty-", "Stick up"},       {"lefty+", "Stick down"},   {"rightx-", "R-stick left"},
    {"rightx+", "R-stick right"}, {"righty-", "R-stick up"},  {"righty+", "R-stick down"},
};

std::string text_of(const char* name, const char* suffix = "") {
    return name == nullptr ? "" : std::string{name} + suffix;
}

} // namespace

std::string name_of(Control control) {
    switch (control.kind) {
    case Control::Kind::key:
        return key_name(static_cast<SDL_Scancode>(control.code));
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
        for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
            if (const auto key = static_cast<SDL_Scancode>(code);
                SDL_strcasecmp(key_name(key).c_str(), name.c_str()) == 0) {
                return Control::key(key);
            }
        }
        return std::nullopt;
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
    if (control.device() == Device::keyboard) {
        return key_label(static_cast<SDL_Scancode>(control.code));
    }
    std::string label = name_of(control);
    if (short_labels.contains(label)) {
        return short_labels.at(label);
    }
    if (!label.empty()) {
        label.front() = static_cast<char>(std::toupper(label.front()));
    }
    return label;
}

} // namespace demo
