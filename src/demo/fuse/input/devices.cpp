#include "demo/fuse/input/devices.hpp"

#include <algorithm>

namespace demo {
namespace {

/// SDL numbers its joysticks from 0.
constexpr SDL_JoystickID keyboard = -1;

// There are two thresholds, so that a stick that rests on one does not chatter.
constexpr int press_at = 13'000;
constexpr int release_at = 10'000;

} // namespace

Devices::Devices(bool use_pads)
    : started_{use_pads && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0} {}

Devices::~Devices() {
    pads_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

std::optional<Press> Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        const Control key = Control::key(event.key.keysym.scancode);
        return event.key.repeat != 0 ? Press{key, true}
                                     : set(keyboard, key, event.type == SDL_KEYDOWN);
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return set(event.cbutton.which, {Control::Kind::button, event.cbutton.button},
                   event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
        return lean(event.caxis);
    case SDL_CONTROLLERDEVICEADDED:
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
            SDL_GameControllerOpen(event.cdevice.which));
        return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_.erase(event.cdevice.which);
        std::erase_if(down_, [&](const auto& down) { return down.first == event.cdevice.which; });
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

bool Devices::held(Control control) const {
    return !ignored_.contains(control) &&
           std::ranges::any_of(down_, [&](const auto& down) { return down.second == control; });
}

std::optional<Press> Devices::set(SDL_JoystickID device, Control control, bool down) {
    if (!down) {
        down_.erase({device, control});
        return std::nullopt;
    }
    down_.insert({device, control});
    ignored_.erase(control);
    last_used_ = control.device();
    return Press{control};
}

std::optional<Press> Devices::lean(const SDL_ControllerAxisEvent& motion) {
    std::optional<Press> press;
    for (const int sign : {-1, 1}) {
        const Control half = Control::axis(static_cast<SDL_GameControllerAxis>(motion.axis), sign);
        const bool was_down = down_.contains({motion.which, half});
        const bool is_down = sign * motion.value > (was_down ? release_at : press_at);
        if (is_down != was_down && set(motion.which, half, is_down)) {
            press = Press{half};
        }
    }
    return press;
}

} // namespace demo
