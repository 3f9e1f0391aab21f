#include "demo/fuse/input/bindings.hpp"

#include "files/printable.hpp"

#include <algorithm>

namespace demo {
namespace {

using game::fuse::ControlsByAction;

struct Standard {
    Action action;
    std::string name;
    std::vector<std::string> keys;
    std::vector<std::string> pad;
};

const std::vector<Standard> standard{
    {Action::up, "up", {"W", "Up"}, {"lefty-", "dpup"}},
    {Action::left, "left", {"A", "Left"}, {"leftx-", "dpleft"}},
    {Action::down, "down", {"S", "Down"}, {"lefty+", "dpdown"}},
    {Action::right, "right", {"D", "Right"}, {"leftx+", "dpright"}},
    {Action::bomb, "bomb", {"Space"}, {"a"}},
    {Action::slow, "slow", {"Left Shift", "Right Shift"}, {"leftshoulder", "rightshoulder"}},
    {Action::bubble, "bubble", {"E"}, {"b", "x"}},
    {Action::pause, "pause", {"P"}, {"start"}},
    {Action::restart, "restart", {"R"}, {"back"}},
};

const std::map<Control, Action> reserved{
    {Control::key(SDL_SCANCODE_ESCAPE), Action::back},
    {Control::key(SDL_SCANCODE_F11), Action::fullscreen},
};

const std::map<Control, Action> menus{
    {Control::key(SDL_SCANCODE_LEFT), Action::left},
    {Control::key(SDL_SCANCODE_RIGHT), Action::right},
    {Control::key(SDL_SCANCODE_UP), Action::up},
    {Control::key(SDL_SCANCODE_DOWN), Action::down},
    {Control::key(SDL_SCANCODE_RETURN), Action::choose},
    {Control::key(SDL_SCANCODE_KP_ENTER), Action::choose},
    {Control::key(SDL_SCANCODE_DELETE), Action::clear},
    {Control::key(SDL_SCANCODE_BACKSPACE), Action::clear},
    {Control::key(SDL_SCANCODE_TAB), Action::next_scene},
    {Control::button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Action::left},
    {Control::button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), Action::right},
    {Control::button(SDL_CONTROLLER_BUTTON_DPAD_UP), Action::up},
    {Control::button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), Action::down},
    {Control::button(SDL_CONTROLLER_BUTTON_A), Action::choose},
    {Control::button(SDL_CONTROLLER_BUTTON_B), Action::back},
    {Control::button(SDL_CONTROLLER_BUTTON_Y), Action::clear},
};

std::vector<Control> controls_named(Device device, const std::vector<std::string>& names) {
    std::vector<Control> controls;
    for (const std::string& name : names) {
        const std::optional<Control> control = control_named(device, name);
        if (control && !reserved.contains(*control) && controls.size() < Bindings::slots &&
            std::ranges::count(controls, *control) == 0) {
            controls.push_back(*control);
        }
    }
    return controls;
}

} // namespace

Bindings::Bindings(const ControlsByAction& keys, const ControlsByAction& pad) {
    load(Device::keyboard, keys);
    load(Device::pad, pad);
}

game::fuse::Preferences Bindings::saved_in(game::fuse::Preferences preferences) const {
    // Naming one action's control can take it from another, so that one is looked at again.
    for (std::size_t pass = 0; pass < standard.size(); ++pass) {
        const Bindings loaded{preferences.keys, preferences.pad};
        for (const auto& [which, own] : controls_) {
            if (loaded.controls_.at(which) != own) {
                ControlsByAction& names =
                    which.second == Device::pad ? preferences.pad : preferences.keys;
                std::vector<std::string>& row =
                    names[std::ranges::find(standard, which.first, &Standard::action)->name];
                row.resize(own.size());
                std::ranges::transform(own, row.begin(), name_of);
            }
        }
    }
    return preferences;
}

std::optional<Action> Bindings::in_round(Control control) const {
    if (reserved.contains(control)) {
        return reserved.at(control);
    }
    for (const Action action : rebindable_actions) {
        if (std::ranges::count(controls(action, control.device()), control) > 0) {
            return action;
        }
    }
    return std::nullopt;
}

std::optional<Action> Bindings::in_menu(Control control) const {
    const std::optional<Action> action =
        menus.contains(control) ? menus.at(control) : in_round(control);
    return action == Action::bomb ? Action::choose : action;
}

Bindings::Outcome Bindings::bind(Action action, std::size_t slot, Control control) {
    if (reserved.contains(control) || name_of(control).empty()) {
        return Outcome::reserved;
    }
    std::vector<Control>& own = controls_.at({action, control.device()});
    if (const std::optional<Action> holder = in_round(control)) {
        std::vector<Control>& theirs = controls_.at({*holder, control.device()});
        const auto taken = std::ranges::find(theirs, control);
        if (slot < own.size()) {
            *taken = own[slot];
        } else if (holder == action) {
            return Outcome::done;
        } else if (theirs.size() == 1) {
            return Outcome::needed;
        } else {
            theirs.erase(taken);
        }
    }
    (slot < own.size() ? own[slot] : own.emplace_back()) = control;
    return Outcome::done;
}

Bindings::Outcome Bindings::clear(Action action, Device device, std::size_t slot) {
    std::vector<Control>& own = controls_.at({action, device});
    if (slot == 0 && own.size() == 1) {
        return Outcome::needed;
    }
    if (slot < own.size()) {
        own.erase(own.begin() + static_cast<std::ptrdiff_t>(slot));
    }
    return Outcome::done;
}

void Bindings::load(Device device, const ControlsByAction& names) {
    std::vector<Control> spare;
    for (const Standard& row : standard) {
        controls_[{row.action, device}] =
            controls_named(device, device == Device::pad ? row.pad : row.keys);
        std::ranges::copy(controls(row.action, device), std::back_inserter(spare));
    }
    for (const Standard& row : standard) {
        const std::vector<Control> chosen = names.contains(row.name)
                                                ? controls_named(device, names.at(row.name))
                                                : std::vector<Control>{};
        for (const Control control : chosen) {
            for (auto& [other, controls] : controls_) {
                std::erase(controls, control);
            }
        }
        if (!chosen.empty()) {
            controls_[{row.action, device}] = chosen;
        }
    }
    // An action that has lost all its controls takes a free standard one, or else another's second.
    std::ranges::stable_partition(spare, [this](Control control) { return !in_round(control); });
    for (const Action action : rebindable_actions) {
        for (auto next = spare.begin(); controls(action, device).empty() && next != spare.end();
             ++next) {
            bind(action, 0, *next);
        }
    }
}

std::string unknown_names(const game::fuse::Preferences& preferences) {
    std::string unknown;
    for (const std::string& line : preferences.unknown) {
        unknown += ' ' + files::quote(line);
    }
    for (const Device device : {Device::keyboard, Device::pad}) {
        for (const auto& [action, names] :
             device == Device::pad ? preferences.pad : preferences.keys) {
            if (std::ranges::count(standard, action, &Standard::name) == 0) {
                unknown += ' ' + files::quote(action);
            }
            for (const std::string& name : names) {
                unknown += control_named(device, name) ? "" : ' ' + files::quote(name);
            }
        }
    }
    return unknown;
}

} // namespace demo
