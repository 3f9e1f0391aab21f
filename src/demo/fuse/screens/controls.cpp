#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/widgets.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;

/// The keyboard's slots come first, and then the pad's.
constexpr std::size_t columns = 2 * Bindings::slots;
constexpr Vec control_row{844, 36};
/// A player with no keyboard has no Esc to cancel with, so the wait for a control runs out.
constexpr int listening_frames = 5 * game::fuse::fps;

const std::map<Action, std::string> action_labels{
    {Action::up, "Up"},         {Action::left, "Left"},   {Action::down, "Down"},
    {Action::right, "Right"},   {Action::bomb, "Bomb"},   {Action::slow, "Slow motion"},
    {Action::bubble, "Bubble"}, {Action::pause, "Pause"}, {Action::restart, "Retry"},
};

Device device_of(std::size_t column) {
    return column < Bindings::slots ? Device::keyboard : Device::pad;
}

/// A table with a row for each action, in which any key or button can be changed.
class Controls final : public CardScreen {
public:
    explicit Controls(const BackgroundPtr& behind)
        : CardScreen{"controls", behind, centred({900, 540}), control_row} {}

    void press(Press press) override {
        if (listening_ == 0) {
            CardScreen::press(press);
        } else if (press.repeat) {
            return;
        } else if (bindings().in_round(press.control) == Action::back) {
            act(Action::back);
        } else if (press.control.device() == device_of(column_)) {
            bind(press.control);
        }
    }

    void act(Action action) override {
        message_.clear();
        if (std::exchange(listening_, 0) > 0) {
            session().sound(Cue::back);
        } else if (const int way = way_of(action, Action::left, Action::right); way != 0) {
            column_ = (column_ + (way > 0 ? 1 : columns - 1)) % columns;
            session().sound(Cue::move);
        } else if (action == Action::clear && menu().selected() < rebindable_actions.size()) {
            finish(bindings().clear(selected_action(), device_of(column_), slot()),
                   selected_action());
        } else {
            CardScreen::act(action);
        }
    }

    void point(Vec at, bool clicked) override {
        if (listening_ > 0) {
            listening_ = clicked ? 0 : listening_;
            return;
        }
        if (menu().row_at(at)) {
            const auto cell = [&](std::size_t column) { return cell_box(column, at.y); };
            column_ = box_at(at, columns, cell).value_or(column_);
        }
        CardScreen::point(at, clicked);
    }

    Prompts prompts() const override {
        if (listening_ > 0) {
            return {{"Esc", "cancel", Action::back}};
        }
        return {{"Arrows", "move"},
                prompt(Action::choose, "change"),
                prompt(Action::clear, "clear"),
                prompt(Action::back, "back")};
    }

private:
    Bindings& bindings() const { return session().pilot.bindings; }
    Action selected_action() const { return rebindable_actions.at(menu().selected()); }
    std::size_t slot() const { return column_ % Bindings::slots; }

    Box cell_box(std::size_t column, float y) const {
        const float gap = device_of(column) == Device::pad ? 18 : 0;
        return Box::around({card().x + 308 + real(column) * 154 + gap, y}, {146, 28});
    }

    Menu::Items items() override {
        Menu::Items all;
        for (const Action action : rebindable_actions) {
            all.push_back(
                {.label = action_labels.at(action),
                 .choose = [this] { listening_ = listening_frames; },
                 .paint = [this, action](Canvas& canvas, Box row,
                                         Color color) { draw_row(canvas, action, row, color); }});
        }
        all.push_back({"Restore the standard controls", [this] {
                           bindings() = {};
                           save();
                       }});
        all.push_back(going_back());
        return all;
    }

    void enter() override {
        CardScreen::enter();
        column_ = session().pilot.devices.last_used() == Device::pad ? Bindings::slots : 0;
        message_.clear();
    }

    void update() override {
        CardScreen::update();
        listening_ = std::max(listening_ - 1, 0);
    }

    void bind(Control control) {
        listening_ = 0;
        const Action holder = bindings().in_round(control).value_or(selected_action());
        if (finish(bindings().bind(selected_action(), slot(), control), holder) &&
            holder != selected_action()) {
            std::string kept;
            for (const Control other : bindings().controls(holder, control.device())) {
                kept += (kept.empty() ? "" : " and ") + label_of(other);
            }
            message_ = fmt::format("{} was taken from {}, which now has {}", label_of(control),
                                   action_labels.at(holder), kept);
        }
    }

    /// Saves a change or explains its refusal, and returns whether it was made.
    bool finish(Bindings::Outcome outcome, Action holder) {
        const bool done = outcome == Bindings::Outcome::done;
        if (done) {
            save();
        } else if (outcome == Bindings::Outcome::needed) {
            message_ = fmt::format("That would leave nothing for {}", action_labels.at(holder));
        } else {
            message_ = "That one cannot be used";
        }
        session().sound(done ? Cue::choose : Cue::refuse);
        return done;
    }

    void save() {
        session().store.set_preferences(bindings().saved_in(session().store.preferences()));
    }

    void paint(Canvas& canvas, Box card) const override {
        canvas.text("Controls", {card.x + 74, card.y + 44}, 28, sun);
        const std::string asking =
            fmt::format("Press a {} ({})",
                        device_of(column_) == Device::pad ? "button, or push a stick" : "key",
                        listening_ / game::fuse::fps + 1);
        canvas.text(listening_ > 0 ? asking : message_, {card.right() - 36, card.y + 44}, 20, cream,
                    Align::right);
        canvas.text("Keyboard", {cell_box(0, 0).right() + 4, card.y + 100}, small_text, mist,
                    Align::centre);
        canvas.text("Gamepad", {cell_box(Bindings::slots, 0).right() + 4, card.y + 100}, small_text,
                    mist, Align::centre);
    }

    void draw_row(Canvas& canvas, Action action, Box row, Color color) const {
        const bool in_row =
            menu().selected() < rebindable_actions.size() && selected_action() == action;
        canvas.text(action_labels.at(action), {row.x + 46, row.centre().y}, 20, color);
        for (std::size_t column = 0; column < columns; ++column) {
            const std::vector<Control>& controls = bindings().controls(action, device_of(column));
            const std::size_t index = column % Bindings::slots;
            const bool selected = in_row && column == column_;
            const Box cell = cell_box(column, row.centre().y);
            const std::string label = selected && listening_ > 0 ? "?"
                                      : index < controls.size()  ? label_of(controls[index])
                                                                 : "–";
            canvas.panel(cell, 7, selected ? ink : in_row ? faded(ink, 0.12F) : steel);
            canvas.text(shortened(canvas, label, small_text, cell.w - 8), cell.centre(), small_text,
                        selected ? sun
                        : in_row ? color
                                 : cream,
                        Align::centre);
        }
    }

    std::size_t column_ = 0;
    /// The frames left in which a press will be bound to the selected cell.
    int listening_ = 0;
    std::string message_;
};

} // namespace

ScreenPtr make_controls(const BackgroundPtr& behind) {
    return std::make_shared<Controls>(behind);
}

} // namespace demo
