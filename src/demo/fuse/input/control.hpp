#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace demo {

enum class Device : std::uint8_t { keyboard, pad };

/// Something that a player can hold down: a key, a pad's button, or one half of a pad's axis.
struct Control {
    enum class Kind : std::uint8_t { key, button, axis_minus, axis_plus };

    Kind kind = Kind::key;
    int code = SDL_SCANCODE_UNKNOWN;

    /// A key goes by its physical position, so that it is the same on every layout.
    static constexpr Control key(SDL_Scancode code) { return {Kind::key, code}; }
    static constexpr Control button(SDL_GameControllerButton code) { return {Kind::button, code}; }
    static constexpr Control axis(SDL_GameControllerAxis code, int sign) {
        return {sign < 0 ? Kind::axis_minus : Kind::axis_plus, code};
    }

    constexpr Device device() const { return kind == Kind::key ? Device::keyboard : Device::pad; }

    friend constexpr auto operator<=>(Control, Control) = default;
};

/// The name under which a control is saved: "Left Shift", "a" or "leftx-". It is empty for one that
/// SDL has no name for.
std::string name_of(Control control);
std::optional<Control> control_named(Device device, const std::string& name);

/// What a player would call it. For a key, that is what the keyboard's layout prints on it.
std::string label_of(Control control);

} // namespace demo
