#include "demo/fuse/screens/card_screen.hpp"

namespace demo {
namespace {

constexpr float item_width = hint_box.w / 5;
/// The menu appears where "pause" was clicked, so a double click must not choose from it.
constexpr int double_click_frames = 20;

/// Its card is the strip under the garden, so that all of the garden can be looked at.
class Paused final : public CardScreen {
public:
    explicit Paused(const AttemptPtr& attempt)
        : CardScreen{"paused", attempt, foot_box}, attempt_{attempt} {
        attempt->match().loop().pause();
        menu().lay_across();
    }

    void act(Action action) override {
        const int way = way_of(action, Action::left, Action::right);
        CardScreen::act(way == 0 ? action : way < 0 ? Action::up : Action::down);
    }

    void point(Vec at, bool clicked) override {
        CardScreen::point(at, clicked && frames() >= double_click_frames);
    }

    void draw(Canvas& canvas) const override {
        background()->draw(canvas, {.aiming = true, .status = "Paused"});
        paint(canvas, card());
        menu().draw(canvas, age());
    }

    Prompts prompts() const override {
        return {prompt(Action::restart, "retry"), prompt(Action::pause, "resume")};
    }

    Box prompts_box() const override { return foot_end; }

private:
    Menu::Items items() override {
        Menu::Items all{going_back("Resume"),
                        {"Retry", [this] { retry(); }},
                        opening("Options", options_),
                        {"Give up", [this] { give_up(); }}};
        if (!attempt_->is_guided()) {
            all.insert(all.end() - 1, {"Show hints", [this] {
                                           attempt_->guide();
                                           back();
                                       }});
        }
        return all;
    }

    void give_up() {
        screens().pop(); // This takes off the pause, and the next the round under it.
        screens().pop();
    }

    void retry() override {
        give_up();
        screens().push(make_countdown(session(), attempt_->challenge()));
    }

    void paint(Canvas& canvas, Box card) const override { canvas.panel(card, 10, palette::slate); }

    Box last_row(std::size_t count) const override {
        return {foot_box.x + real(count - 1) * item_width, foot_box.y, item_width, foot_box.h};
    }

    AttemptPtr attempt_;
    ScreenPtr options_ = make_options(background());
};

} // namespace

ScreenPtr make_paused(const AttemptPtr& attempt) {
    return std::make_shared<Paused>(attempt);
}

} // namespace demo
