#include "demo/fuse/screens/card_screen.hpp"
#include "demo/fuse/ui/words.hpp"
#include "demo/paint/figures.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/goals.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::fuse;
using Kind = Challenge::Kind;

/// A player who is still hammering the round's keys as it ends must get to see the results.
constexpr int deaf_frames = 30;
/// The stars land one after another, this far apart.
constexpr int star_frames = 22;
/// A headless run ends as the results come up, so its screenshot skips their animation.
constexpr float settled_frames = 100;

/// Whether the round in view is one that the player has just played, or the replay of that.
bool is_own(const Session& session) {
    return session.driver() == Driver::player || session.viewing.from == ScreenId::results;
}

bool has_next_garden(const Session& session) {
    const Challenge& challenge = session.challenge;
    return is_own(session) && challenge.kind == Kind::built_in &&
           stars_won(session.match().world()) > 0 &&
           challenge.index + 1 < built_in_gardens().size();
}

/// `--seed` fixes the garden of Score attack, so that there is no new one to offer.
bool has_new_garden(const Session& session) {
    return is_own(session) && session.challenge.kind == Kind::score_attack &&
           !session.stage.options.seed;
}

bool is_lost(const World& world) {
    return world.garden != nullptr && stars_won(world) == 0;
}

/// What follows a condition's figures, so that it is clear which part of a goal they are about.
std::string unit_of(Condition condition, Standing now) {
    switch (condition.kind) {
    case Condition::Kind::pests:
        return " pests";
    case Condition::Kind::pickups:
        return " pickups";
    case Condition::Kind::daisies:
        return now.value == 1 ? " daisy left" : " daisies left";
    default:
        return {};
    }
}

Box results_card(const Session& session) {
    const bool in_garden = session.match().world().garden != nullptr;
    const bool four_rows = has_next_garden(session) || has_new_garden(session);
    return centred(
        {in_garden ? 620.0F : 560.0F, (in_garden ? 494.0F : 420.0F) + (four_rows ? 42.0F : 0.0F)});
}

class Results final : public CardScreen {
public:
    explicit Results(Session& session)
        : CardScreen{session, ScreenId::results, results_card(session)} {
        session.match().set_pace(1);
        session.match().loop().resume();
        if (session.driver() == Driver::player) {
            session.places.erase(ScreenId::results);
            session.sound(is_lost(world()) ? Cue::lose : Cue::win);
        }
        if (has_next_garden(session)) {
            session.places[ScreenId::map] = session.challenge.index + 1;
        }
        open_menu();
    }

    void press(Press press) override {
        if (frames() >= deaf_frames ||
            session().pilot.bindings.in_round(press.control).value_or(Action::back) ==
                Action::back) {
            CardScreen::press(press);
        }
    }

    void act(Action action) override {
        if (action == Action::restart) {
            session().play();
        } else {
            CardScreen::act(action);
        }
    }

    Prompts prompts() const override {
        Prompts all = CardScreen::prompts();
        all.insert(all.end() - 1, prompt(Action::restart, is_own(session()) ? "retry" : "play it"));
        return all;
    }

private:
    const World& world() const { return session().match().world(); }

    Menu::Items items() override {
        if (!is_own(session())) {
            return {{"Watch again", to(ScreenId::replay)},
                    {"Play this garden", [this] { session().play(); }},
                    {"Back", [this] { back(); }}};
        }
        const Kind kind = session().challenge.kind;
        Menu::Items all{
            {"Retry", [this] { session().play(); }},
            {"Watch the replay",
             [this] { session().watch(session().match().round().replay(), ScreenId::results); }},
            {kind == Kind::built_in ? "Map" : "Title", [this] { back(); }}};
        if (has_new_garden(session())) {
            all.insert(all.begin() + 1, {"New garden", [this] { session().play_score_attack(); }});
        } else if (has_next_garden(session())) {
            all.insert(all.begin(), {"Next garden", [this] {
                                         session().challenge =
                                             built_in_challenge(session().challenge.index + 1);
                                         session().go(ScreenId::intro);
                                     }});
        }
        return all;
    }

    void back() override {
        is_own(session()) ? session().leave_round() : session().go(session().viewing.from);
    }

    void update() override {
        CardScreen::update();
        if (frames() % star_frames == 0 && frames() / star_frames <= stars_won(world())) {
            session().sound(Cue::star, static_cast<int>(frames() / star_frames));
        }
    }

    void paint(Canvas& canvas, Box card) const override {
        const float time = session().stage.options.headless ? settled_frames : age();
        const bool in_garden = world().garden != nullptr;
        if (in_garden ? stars_won(world()) > 0 : world().score > 0) {
            for (const float side : {-1.0F, 1.0F}) {
                draw_confetti(canvas, {card.centre().x + side * 200, card.y + 108}, 60,
                              std::fmod(time + 45 + side * 22, 90.0F) / 70, side < 0 ? plum : sky);
            }
        }
        in_garden ? paint_stars(canvas, card, time) : paint_score(canvas, card, time);

        const Chain& chain = world().best_chain;
        const Vec at{card.centre().x, card.y + (in_garden ? 292.0F : 222.0F)};
        const std::string lead =
            in_garden ? fmt::format("Score {}", world().score)
                      : fmt::format("Time lost {} s",
                                    world().times_hurt * world().rules.penalty_frames / fps);
        canvas.text(fmt::format("{}  ·  Best chain: size {} × depth {} = {}", lead, chain.removed,
                                chain.depth, chain.points()),
                    at + Vec{0, 30}, small_text, mist, Align::centre);
        canvas.text(is_own(session()) ? session().verdict : "That was a replay", at, 20,
                    is_lost(world()) ? cream : leaf, Align::centre);
    }

    void paint_score(Canvas& canvas, Box card, float time) const {
        draw_heading(canvas, card, "Time's up");
        canvas.text(fmt::format("{}", std::lround(real(world().score) * ease_out(time / 40))),
                    {card.centre().x, card.y + 130}, 88, cream, Align::centre);
    }

    void paint_stars(Canvas& canvas, Box card, float time) const {
        const Garden& garden = *world().garden;
        const int won = stars_won(world());
        draw_heading(canvas, card, outcome_text(world()), won > 0 ? sun : coral);
        const auto texts = star_texts(garden);
        for (int star = 0; star < max_stars; ++star) {
            const Vec at{card.centre().x + real(star - 1) * 86,
                         card.y + (star == 1 ? 108.0F : 116.0F)};
            const float landed = (time - real((star + 1) * star_frames) + 8) / 12;
            draw_star(canvas, at, 72, false);
            if (star < won) {
                draw_star(canvas, at, 80 * spring(landed), true, 90 * (1 - ease_out(landed)));
            }

            const auto index = static_cast<std::size_t>(star);
            const bool met =
                won > 0 && (star == 0 || standing(world(), garden.stars.at(index - 1)).met);
            const Vec line{card.x + 56, card.y + 184 + real(star) * 32};
            draw_star(canvas, line, 22, met);
            const float figures =
                canvas.text(met ? "" : shortfall(index), {card.right() - 44, line.y}, small_text,
                            coral, Align::right);
            canvas.text(shortened(canvas, texts.at(index), 20, card.w - 134 - figures),
                        line + Vec{22, 0}, 20, met ? cream : mist);
        }
    }

    /// How near the player came to a star that they missed.
    std::string shortfall(std::size_t star) const {
        const Garden& garden = *world().garden;
        for (const Condition condition :
             star == 0 ? garden.goal : std::vector{garden.stars.at(star - 1)}) {
            if (const Standing now = standing(world(), condition); !now.met) {
                return progress_text(condition, now) + unit_of(condition, now);
            }
        }
        return {};
    }
};

} // namespace

std::unique_ptr<Screen> make_results(Session& session) {
    return std::make_unique<Results>(session);
}

} // namespace demo
