#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/figures.hpp"

namespace demo {
namespace {

class Paused final : public CardScreen {
public:
    explicit Paused(const AttemptPtr& attempt)
        : CardScreen{"paused", attempt, centred({360, attempt->is_guided() ? 350.0F : 392.0F})},
          attempt_{attempt} {
        attempt->match().loop().pause();
    }

    Prompts prompts() const override {
        return {{"Up Down", "move"},
                prompt(Action::choose, "choose"),
                prompt(Action::restart, "retry"),
                prompt(Action::pause, "resume")};
    }

private:
    Menu::Items items() override {
        Menu::Items all{going_back("Resume"),
                        {"Retry", [this] { retry(); }},
                        opening("Options", options_),
                        {"Give up", [this] { give_up(); }}};
        if (!attempt_->is_guided()) {
            all.insert(all.end() - 1, {"Show the hints", [this] {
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

    void paint(Canvas& canvas, Box card) const override {
        draw_heading(canvas, card, "Paused");
        const Vec pace = heading(age() / 300);
        draw_walker(canvas, {card.centre().x + 100 * pace.y, card.y + 112}, 50,
                    {.stride = age() * 2, .facing_left = pace.x < 0, .hat = true});
    }

    AttemptPtr attempt_;
    ScreenPtr options_ = make_options(background());
};

} // namespace

ScreenPtr make_paused(const AttemptPtr& attempt) {
    return std::make_shared<Paused>(attempt);
}

} // namespace demo
