#include "demo/stage/tabs.hpp"
#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/screens/card_screen.hpp"
#include "demo/fuse/ui/words.hpp"
#include "demo/paint/figures.hpp"

namespace demo {
namespace {

using namespace palette;

Box title_card(const Session& session) {
    const float height = session.garden_file ? 536 : 494;
    return {field_box.x + 40, field_box.centre().y - height / 2, 350, height};
}

class Title final : public CardScreen {
public:
    explicit Title(Session& session) : CardScreen{session, ScreenId::title, title_card(session)} {
        session.show_bot();
        open_menu();
    }

    void press(Press press) override {
        // A pad's B goes back everywhere else, and one press too many must not end the program.
        if (press.control.device() == Device::keyboard ||
            session().pilot.bindings.in_menu(press.control) != Action::back) {
            CardScreen::press(press);
        }
    }

    void act(Action action) override {
        if (action == Action::next_scene) {
            session().stage.wanted_scene = scene_after(SceneId::fuse);
        } else if (action != Action::pause) {
            CardScreen::act(action);
        }
    }

    Prompts prompts() const override {
        return {{"Up Down", "move"},
                prompt(Action::choose, "choose"),
                prompt(Action::next_scene, "lessons on game loops"),
                {"F11", "full screen"},
                {"Esc", "quit", Action::back}};
    }

private:
    Menu::Items items() override {
        Menu::Items all{{"Gardens", to(ScreenId::map)},
                        {"Score attack", [this] { session().play_score_attack(); }},
                        {"Daily garden", [this] { open_daily_garden(); }},
                        {"Best scores", to(ScreenId::scores)},
                        {"How to play", to(ScreenId::how_to_play)},
                        {"Options", to(ScreenId::options)},
                        {"Quit", [this] { back(); }}};
        if (session().garden_file) {
            all.insert(all.begin(), {"Your garden", [this] { open_garden_file(); }});
        }
        return all;
    }

    void back() override { session().stage.wants_to_quit = true; }

    void open_daily_garden() {
        session().challenge = daily_challenge(today());
        session().go(ScreenId::intro);
    }

    /// The player may have edited the file since, so a mistake in it must not end the game.
    void open_garden_file() {
        try {
            session().open_garden_file();
        } catch (const std::runtime_error& error) {
            session().tell(error.what());
        }
    }

    void paint(Canvas& canvas, Box card) const override {
        constexpr std::array colors{sun, coral, plum, sky};
        Vec at{card.x + 34, card.y + 80};
        for (std::size_t index = 0; index < colors.size(); ++index) {
            const Vec bob{0, 4 * heading(age() / 110 - real(index) / 6).y};
            const std::string_view letter = std::string_view{"Fuse"}.substr(index, 1);
            canvas.text(letter, at + bob + Vec{0, 5}, 88, ink);
            at.x += canvas.text(letter, at + bob, 88, colors[index]);
        }
        draw_bomb(canvas, {card.right() - 70, card.y + 76}, 84,
                  0.2F + 0.1F * heading(age() / 400).y);
        canvas.text("One spark, the whole garden.", {card.centre().x, card.y + 146}, small_text,
                    mist, Align::centre);
    }
};

} // namespace

std::unique_ptr<Screen> make_title(Session& session) {
    return std::make_unique<Title>(session);
}

} // namespace demo
