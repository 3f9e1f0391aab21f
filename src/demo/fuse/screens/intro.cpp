#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/widgets.hpp"

#include <fmt/format.h>

#include <array>

namespace demo {
namespace {

using namespace palette;

using Stars = std::array<bool, game::fuse::max_stars>;

/// Which stars a won round earned. Its replay says only how many, so it has to be played through.
Stars stars_of(const game::fuse::Replay& round) {
    updater::FrameSource display;
    Match match{display, false, round, nullptr};
    match.skip_to_end();
    return stars_met(match.world());
}

/// Says what a round asks for.
class Intro final : public CardScreen {
public:
    Intro(Session& session, const Challenge& challenge, std::optional<SavedRound> best)
        : CardScreen{"intro", std::make_shared<Attempt>(session, challenge),
                     centred({620, best ? 516.0F : 474.0F})},
          challenge_{challenge}, best_{std::move(best)},
          earned_{best_ ? stars_of(best_->replay) : Stars{}} {}

private:
    void start() { screens().replace(make_countdown(session(), challenge_)); }

    /// The round begins in a pause, to plan for as long as it takes.
    void look() {
        start();
        screens().top()->interrupt();
    }

    void watch() { screens().push(make_replay(session(), challenge_, best_->replay)); }

    Menu::Items items() override {
        Menu::Items all{{"Start", [this] { start(); }}, {"Look at the garden", [this] { look(); }}};
        if (best_) {
            all.push_back({"Watch your best round", [this] { watch(); }});
        }
        all.push_back(going_back());
        return all;
    }

    void paint(Canvas& canvas, Box card) const override {
        challenge_.garden ? paint_garden(canvas, card, *challenge_.garden)
                          : paint_score_attack(canvas, card);
    }

    static void paint_score_attack(Canvas& canvas, Box card) {
        draw_heading(canvas, card, "Score attack");
        Box line{card.x + 50, card.y + 92, card.w - 100, 58};
        for (const char* const rule : {"Score all that you can in 60 seconds. Your bombs never run "
                                       "out, and the beds grow back.",
                                       "A chain scores its size times its depth, so light a bed at "
                                       "its end, and bridge the gaps.",
                                       "Pests come in waves, and each counts as three. A bite or "
                                       "your own blast costs 3 seconds."}) {
            draw_paragraph(canvas, rule, line, 20, cream, Align::centre);
            line.y += 74;
        }
    }

    void paint_garden(Canvas& canvas, Box card, const game::fuse::Garden& garden) const {
        const float middle = card.centre().x;
        const bool numbered = challenge_.kind == Challenge::Kind::built_in;
        draw_heading(canvas, card,
                     numbered ? fmt::format("{}  {}", challenge_.index + 1, garden.title)
                              : garden.title);
        draw_paragraph(canvas, garden.about, {card.x + 30, card.y + 72, card.w - 60, 58}, 20, cream,
                       Align::centre);

        const Box goals{card.x + 30, card.y + 142, card.w - 60, 128};
        canvas.panel(goals, 12, ink);
        Vec at = goals.corner() + Vec{32, 28};
        std::size_t star = 0;
        for (const std::string& text : star_texts(garden)) {
            draw_star(canvas, at, 26, earned_.at(star));
            canvas.text(star++ == 0 ? "Goal" : "Bonus", at + Vec{24, 0}, small_text, mist);
            canvas.text(shortened(canvas, text, 20, goals.w - 136), at + Vec{92, 0}, 20, cream);
            at.y += 36;
        }
        canvas.text(facts(garden), {middle, goals.bottom() + 26}, small_text, mist, Align::centre);
    }

    std::string facts(const game::fuse::Garden& garden) const {
        const Pilot& pilot = session().pilot;
        return fmt::format("{} s  ·  {} bomb{}{}{}", garden.seconds, garden.bombs,
                           garden.bombs == 1 ? "" : "s",
                           garden.has_slow ? "  ·  slow motion: " + pilot.label(Action::slow) : "",
                           garden.has_bubble ? "  ·  bubble: " + pilot.label(Action::bubble) : "");
    }

    Challenge challenge_;
    std::optional<SavedRound> best_;
    Stars earned_;
};

} // namespace

ScreenPtr make_intro(Session& session, const Challenge& challenge) {
    return std::make_shared<Intro>(session, challenge, best_round_in(session.store, challenge));
}

} // namespace demo
