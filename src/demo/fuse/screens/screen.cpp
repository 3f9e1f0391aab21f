#include "demo/fuse/screens/screen.hpp"

#include "demo/stage/tabs.hpp"
#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/ui/scoreboard.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

bool is_direction(Action action) {
    return way_of(action, Action::left, Action::right) != 0 ||
           way_of(action, Action::up, Action::down) != 0;
}

} // namespace

void Screen::press(Press press) {
    const std::optional<Action> action = session_.pilot.bindings.in_menu(press.control);
    if (!action || (press.repeat && !is_direction(*action))) {
        return;
    }
    if (!is_direction(*action) && *action != Action::slow) {
        // The press that starts or resumes a round must not go on to drop a bomb in it.
        session_.pilot.devices.let_go(press.control);
    }
    act(*action);
}

std::string Screen::status() const {
    const game::fuse::Garden* const garden = session_.match().world().garden;
    return garden != nullptr ? garden->name : fmt::format("best {}", session_.store.best_score());
}

void Screen::draw_round(Canvas& canvas, FieldStyle style) const {
    const Store& store = session_.store;
    style.calm = store.preferences().calm;
    draw_field(canvas, session_.match(), style);
    if (session_.driver() == Driver::bot) {
        draw_banner(canvas, store.progress(), store.best_score());
    } else {
        draw_scoreboard(canvas, session_.match().world(), store.best_score());
    }
}

Prompt Screen::prompt(Action action, std::string help) const {
    return {session_.pilot.label(action), std::move(help), action};
}

void Screen::click_tabs(Vec at) const {
    if (session_.driver() == Driver::bot && tab_at(at) != SceneId::fuse) {
        session_.stage.wanted_scene = tab_at(at);
    }
}

} // namespace demo
