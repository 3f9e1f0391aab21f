#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/figures.hpp"
#include "demo/stage/tabs.hpp"

namespace demo {
namespace {

using namespace palette;

Box title_card(bool has_own_garden) {
    const float height = has_own_garden ? 536 : 494;
    return {field_box.x + 40, field_box.centre().y - height / 2, 350, height};
}

class Title final : public CardScreen {
public:
    Title(Session& session, std::optional<std::filesystem::path> garden_file)
        : CardScreen{"title", std::make_shared<BotPlay>(session),
                     title_card(garden_file.has_value())},
          garden_file_{std::move(garden_file)} {}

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
        Menu::Items all{opening("Gardens", make_map(background())),
                        {"Score attack", [this] { open_score_attack(); }},
                        {"Daily garden", [this] { open_daily_garden(); }},
                        opening("Best scores", scores_),
                        opening("How to play", make_how_to_play(background())),
                        opening("Options", options_),
                        going_back("Quit")};
        if (garden_file_) {
            all.insert(all.begin(), {"Your garden", [this] { open_garden_file(); }});
        }
        return all;
    }

    void back() override { session().stage.wants_to_quit = true; }

    void open_score_attack() { screens().push(make_intro(session(), score_attack(session()))); }
    void open_daily_garden() { screens().push(make_intro(session(), daily_challenge(today()))); }

    /// The player may have edited the file since, so a mistake in it must not end the game.
    void open_garden_file() {
        try {
            screens().push(make_intro(session(), custom_challenge(*garden_file_)));
            session().store.dismiss_problem();
        } catch (const std::runtime_error& error) {
            session().store.tell(error.what());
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

    std::optional<std::filesystem::path> garden_file_;
    ScreenPtr scores_ = make_scores(background());
    ScreenPtr options_ = make_options(background());
};

} // namespace

ScreenPtr make_title(Session& session, std::optional<std::filesystem::path> garden_file) {
    return std::make_shared<Title>(session, std::move(garden_file));
}

} // namespace demo
