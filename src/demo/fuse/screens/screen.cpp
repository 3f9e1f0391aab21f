#include "demo/fuse/screens/screen.hpp"

namespace demo {

void Screen::press(Press press) {
    const std::optional<Action> action = session().pilot.bindings.in_menu(press.control);
    if (!action || (press.repeat && !is_direction(*action))) {
        return;
    }
    if (!is_direction(*action) && *action != Action::slow) {
        // The press that starts or resumes a round must not go on to drop a bomb in it.
        session().pilot.devices.let_go(press.control);
    }
    act(*action);
}

Prompt Screen::prompt(Action action, std::string help) const {
    return {session().pilot.label(action), std::move(help), action};
}

Challenge score_attack(Session& session) {
    return {.seed = session.stage.seed.value_or(session.new_seed())};
}

} // namespace demo
