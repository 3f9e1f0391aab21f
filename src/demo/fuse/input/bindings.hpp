#pragma once

#include "demo/fuse/input/control.hpp"
#include "game/fuse/formats/preferences.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace demo {

/// What a player means by a press, whichever device it came from. The round's own buttons come
/// first, in the order of `game::fuse::Button`.
enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    bomb,
    slow,
    bubble,
    pause,
    restart,
    choose,
    back,
    clear,
    next_scene,
    fullscreen,
};

constexpr bool is_direction(Action action) {
    return action <= Action::down;
}

/// The actions of a round, whose controls a player may change. The rest belong to the menus.
inline constexpr std::array rebindable_actions{Action::up,     Action::left,  Action::down,
                                               Action::right,  Action::bomb,  Action::slow,
                                               Action::bubble, Action::pause, Action::restart};

/// Says which action each control stands for. No control stands for two.
class Bindings {
public:
    /// An action has up to this many controls on each device.
    static constexpr std::size_t slots = 2;

    enum class Outcome : std::uint8_t {
        done,
        /// The control is one that cannot be given another meaning.
        reserved,
        /// An action would have been left with no control on that device.
        needed,
    };

    /// Starts with the standard keys and buttons.
    Bindings() : Bindings{{}, {}} {}
    /// Unknown names are ignored. An action that is not named keeps its standard controls.
    Bindings(const game::fuse::ControlsByAction& keys, const game::fuse::ControlsByAction& pad);
    /// Names only the actions that `preferences` would not give their controls, so that another
    /// running copy of the game can rebind the rest.
    game::fuse::Preferences saved_in(game::fuse::Preferences preferences) const;

    std::optional<Action> in_round(Control control) const;
    /// The menus' own controls come first, so that no binding can lock a player out of them. Any
    /// other control means what it does in a round, except that the one for a bomb chooses.
    std::optional<Action> in_menu(Control control) const;

    /// The controls of one of the `rebindable_actions`.
    const std::vector<Control>& controls(Action action, Device device) const {
        return controls_.at({action, device});
    }
    /// If another action had the control, that action gets what was in the slot in exchange.
    Outcome bind(Action action, std::size_t slot, Control control);
    Outcome clear(Action action, Device device, std::size_t slot);

private:
    void load(Device device, const game::fuse::ControlsByAction& names);

    std::map<std::pair<Action, Device>, std::vector<Control>> controls_;
};

/// The lines, actions and controls that have no effect, each in quotes after a space.
std::string unknown_names(const game::fuse::Preferences& preferences);

} // namespace demo
