#pragma once

#include "demo/fuse/input/bindings.hpp"
#include "demo/fuse/input/devices.hpp"
#include "game/fuse/controls.hpp"
#include "game/fuse/hints.hpp"

#include <string>

namespace demo {

/// The player's hands: what they hold down, and what that means.
struct Pilot {
    Devices devices;
    Bindings bindings;

    bool holds(Action action) const;
    /// The round's buttons that are held down, on any device.
    game::fuse::Buttons buttons() const;

    /// What to press for an action, on the device that the player last used.
    std::string label(Action action) const;
    /// The same for all four directions, such as "WASD".
    std::string walking_label() const;
    /// The labels that a hint may ask for.
    game::fuse::ControlNames control_names() const;
};

} // namespace demo
