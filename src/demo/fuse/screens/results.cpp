#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/figures.hpp"
#include "demo/paint/widgets.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/goals.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::fuse;

/// A player who is still hammering the round's keys as it ends must get to see the results.
constexpr int deaf_frames = 30;
/// The stars land one after another, this far apart.
constexpr int star_frames = 22;
/// A headless run ends as the results come up, so its screenshot skips their animation.
constexpr float settled_frames = 100;

/// Winning a garden on the map leads to the next, or to the finale.
bool leads_on(const Attempt& attempt) {
    const Challenge& challenge = attempt.challenge();
    return challenge.kind == Challenge::Kind::built_in && stars_won(attempt.world()) > 0;
}

/// `--seed` fixes the garden of Score attack, so that there is no new one to offer.
bool has_new_garden(const Attempt& attempt) {
    return attempt.challenge().kind == Challenge::Kind::score_attack &&
           !attempt.session().stage.seed;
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

Box results_card(const Attempt& attempt, bool played) {
    const bool in_garden = attempt.world().garden != nullptr;
    const bool four_rows = played && (leads_on(attempt) || has_new_garden(attempt));
    return centred(
        {in_garden ? 620.0F : 560.0F, (in_garden ? 494.0F : 420.0F) + (four_rows ? 42.0F : 0.0F) +
                                          (attempt.world().times_hurt > 0 ? 26.0F : 0.0F)});
}

class Results final : public CardScreen {
public:
    Results(const AttemptPtr& attempt, std::optional<std::string> verdict)
        : CardScreen{"results", attempt, results_card(*attempt, verdict.has_value())},
          attempt_{attempt}, verdict_{std::move(verdict)} {
        attempt->match().set_pace(1);
        attempt->match().loop().resume();
        if (played()) {
            session().sound(is_lost(world()) ? Cue::lose : Cue::win);
        }
        if (played() && leads_on(*attempt) && !is_last()) {
            session().map_stop = challenge().index + 1;
        }
    }

    void press(Press press) override {
        if (frames() >= deaf_frames ||
            session().pilot.bindings.in_round(press.control).value_or(Action::back) ==
                Action::back) {
            CardScreen::press(press);
        }
    }

    void act(Action action) override {
        if (action != Action::pause) { // It was meant for the round.
            CardScreen::act(action);
        }
    }

    Prompts prompts() const override {
        Prompts all = CardScreen::prompts();
        all.insert(all.end() - 1, prompt(Action::restart, played() ? "retry" : "play it"));
        return all;
    }

private:
    const World& world() const { return attempt_->world(); }
    const Challenge& challenge() const { return attempt_->challenge(); }
    /// Whether the player has just played the round, and not only watched it.
    bool played() const { return verdict_.has_value(); }

    bool is_last() const { return challenge().index + 1 == built_in_gardens().size(); }

    Menu::Items items() override {
        if (!played()) {
            return {
                {"Watch again", [this] { screens().replace(replay(AfterReplay::show_results)); }},
                {"Play this garden", [this] { retry(); }},
                going_back()};
        }
        Menu::Items all{
            {"Retry", [this] { retry(); }},
            {"Watch the replay", [this] { screens().push(replay(AfterReplay::go_back)); }},
            going_back(challenge().kind == Challenge::Kind::built_in ? "Map" : "Title")};
        if (has_new_garden(*attempt_)) {
            all.insert(all.begin() + 1, {"New garden", [this] { open_new_garden(); }});
        } else if (leads_on(*attempt_) && is_last()) {
            all.insert(all.begin(),
                       {"The finale", [this] { screens().replace(make_finale(attempt_)); }});
        } else if (leads_on(*attempt_)) {
            all.insert(all.begin(), {"Next garden", [this] { open_next_garden(); }});
        }
        return all;
    }

    ScreenPtr replay(AfterReplay after) const {
        return make_replay(session(), challenge(), attempt_->match().round().replay(), after);
    }

    void open_new_garden() {
        screens().replace(make_countdown(session(), score_attack(session())));
    }

    void open_next_garden() {
        screens().replace(make_intro(session(), built_in_challenge(challenge().index + 1)));
    }

    /// Wherever a replay was watched from, a round lies on the map or on the title.
    void retry() override {
        screens().pop_to_title();
        if (challenge().kind == Challenge::Kind::built_in) {
            session().map_stop = challenge().index;
            screens().push(make_map(screens().top()->background()));
        }
        screens().push(make_countdown(session(), challenge()));
    }

    void update() override {
        CardScreen::update();
        if (frames() % star_frames == 0 && frames() / star_frames <= stars_won(world())) {
            session().sound(Cue::star, static_cast<int>(frames() / star_frames));
        }
    }

    void paint(Canvas& canvas, Box card) const override {
        const float time = session().stage.headless ? settled_frames : age();
        const bool in_garden = world().garden != nullptr;
        if (in_garden ? stars_won(world()) > 0 : world().score > 0) {
            for (const float side : {-1.0F, 1.0F}) {
                draw_confetti(canvas, {card.centre().x + side * 200, card.y + 108},
                              std::fmod(time + 45 + side * 22, 90.0F) / 70,
                              {.radius = 60, .color = side < 0 ? plum : sky});
            }
        }
        in_garden ? paint_stars(canvas, card, time) : paint_score(canvas, card, time);

        const Chain& chain = world().best_chain;
        const Vec at{card.centre().x, card.y + (in_garden ? 292.0F : 222.0F)};
        canvas.text(fmt::format("Score {}  ·  Best chain: size {} × depth {} = {}", world().score,
                                chain.removed, chain.depth, chain.points()),
                    at + Vec{0, 30}, small_text, mist, Align::centre);
        if (const int seconds = world().times_hurt * world().rules.penalty_frames / fps;
            seconds > 0) {
            canvas.text(fmt::format("{}: −{} s", hurt_text(world()), seconds), at + Vec{0, 56},
                        small_text, coral, Align::centre);
        }
        canvas.text(verdict_.value_or("That was a replay"), at, 20, is_lost(world()) ? cream : leaf,
                    Align::centre);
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
            const bool met = stars_met(world()).at(index);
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

    AttemptPtr attempt_;
    std::optional<std::string> verdict_;
};

} // namespace

ScreenPtr make_results(const AttemptPtr& attempt, std::optional<std::string> verdict) {
    return std::make_shared<Results>(attempt, std::move(verdict));
}

} // namespace demo
