#include "demo/fuse/input/pilot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace demo {

bool Pilot::holds(Action action) const {
    const auto held = [this](Control control) { return devices.held(control); };
    return std::ranges::any_of(bindings.controls(action, Device::keyboard), held) ||
           std::ranges::any_of(bindings.controls(action, Device::pad), held);
}

game::fuse::Buttons Pilot::buttons() const {
    game::fuse::Buttons held;
    for (std::size_t index = 0; index < game::fuse::button_names.size(); ++index) {
        held.set(static_cast<game::fuse::Button>(index), holds(static_cast<Action>(index)));
    }
    return held;
}

std::string Pilot::label(Action action) const {
    const bool pad = devices.last_used() == Device::pad;
    switch (action) {
    case Action::choose:
        return pad ? "A" : "Enter";
    case Action::back:
        return pad ? "B" : "Esc";
    case Action::clear:
        return pad ? "Y" : "Delete";
    case Action::next_scene:
        return "Tab";
    case Action::fullscreen:
        return "F11";
    default:
        const std::vector<Control>& controls = bindings.controls(action, devices.last_used());
        return controls.empty() ? "?" : label_of(controls.front());
    }
}

std::string Pilot::walking_label() const {
    const std::array labels{label(Action::up), label(Action::left), label(Action::down),
                            label(Action::right)};
    const bool letters =
        std::ranges::all_of(labels, [](const std::string& one) { return one.size() == 1; });
    const std::string all = fmt::format("{}", fmt::join(labels, letters ? "" : ", "));
    const std::map<std::string, std::string> clusters{
        {"Up, Left, Down, Right", "Arrows"},
        {"Stick up, Stick left, Stick down, Stick right", "Stick"},
        {"D-pad up, D-pad left, D-pad down, D-pad right", "D-pad"}};
    return clusters.contains(all) ? clusters.at(all) : all;
}

game::fuse::ControlNames Pilot::control_names() const {
    return {walking_label(), label(Action::bomb), label(Action::slow), label(Action::bubble),
            label(Action::restart)};
}

} // namespace demo
