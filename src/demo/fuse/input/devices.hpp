#pragma once

#include "demo/fuse/input/control.hpp"

#include <updater/sdl/ptr.hpp>

#include <SDL_events.h>

#include <map>
#include <optional>
#include <set>
#include <utility>

namespace demo {

struct Press {
    Control control;
    /// Whether the system sent it again because the key is being held.
    bool repeat = false;
};

/// Follows what is held down on the keyboard and on each gamepad.
class Devices {
public:
    /// Without `use_pads`, SDL is not asked to look for any.
    explicit Devices(bool use_pads);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// Give it every event. It returns the press that the event amounts to, if any.
    std::optional<Press> handle(const SDL_Event& event);

    /// Whether the control is down on any device.
    bool held(Control control) const;
    /// Treats a control as released until it is pressed again.
    void let_go(Control control) { ignored_.insert(control); }
    /// The kind of device on which something was last pressed.
    Device last_used() const { return last_used_; }

private:
    std::optional<Press> set(SDL_JoystickID device, Control control, bool down);
    std::optional<Press> lean(const SDL_ControllerAxisEvent& motion);

    bool started_;
    std::map<SDL_JoystickID, updater::sdl::Ptr<SDL_GameController>> pads_;
    std::set<std::pair<SDL_JoystickID, Control>> down_;
    std::set<Control> ignored_;
    Device last_used_ = Device::keyboard;
};

} // namespace demo
