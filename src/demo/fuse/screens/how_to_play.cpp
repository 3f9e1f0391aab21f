#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/figures.hpp"
#include "demo/paint/widgets.hpp"

#include <fmt/format.h>

#include <array>

namespace demo {
namespace {

using namespace palette;

constexpr Vec picture_size{336, 190};
constexpr float loop_frames = 240;

void picture_a_chain(Canvas& canvas, float age) {
    const float time = std::fmod(age, loop_frames);
    const Vec bomb{58, 100};
    canvas.panel({88, 81, 232, 38}, 12, soil);
    for (int link = 0; link < 5; ++link) {
        const Vec at{108 + real(link) * 48, 100};
        const float since = time - 110 - real(link) * 10;
        if (since < 0) {
            canvas.sprite("puffball", at, 46);
        } else {
            canvas.sprite("puffball", at, 46, {.tint = faded(white, 0.3F)});
            draw_confetti(canvas, at, since / 30, {.radius = 50, .color = plum});
            canvas.text(fmt::format("{}", link + 2), at, 20, cream, Align::centre);
        }
    }
    time < 100 ? draw_bomb(canvas, bomb, 50, time / 100)
               : draw_blast(canvas, bomb, 60, (time - 100) / 30, true);
    canvas.text(time > 160 ? "size 5 × depth 6 = 30" : "", {168, 158}, 20, sun, Align::centre);
}

void picture_a_bridge(Canvas& canvas, float age) {
    canvas.panel({-20, 41, 158, 38}, 12, soil);
    canvas.panel({196, 109, 158, 38}, 12, soil);
    for (int link = 0; link < 3; ++link) {
        canvas.sprite("puffball", {22 + real(link) * 48, 60}, 46);
        canvas.sprite("puffball", {216 + real(link) * 48, 128}, 46);
    }
    draw_bomb(canvas, {167, 84}, 50, 0.3F);
    canvas.sprite("disc", {167, 92}, 150, {.tint = faded(sky, 0.3F)});
    canvas.sprite("ring", {167, 92}, 152 + 4 * heading(age / 90).y, {.tint = sky});
    draw_walker(canvas, {52, 142}, 50, {.stride = age * 2, .hat = true});
}

struct Exhibit {
    std::string_view sprite;
    std::string_view caption;
};

using Exhibits = std::array<Exhibit, 3>;

template <const Exhibits& exhibits>
void picture_three(Canvas& canvas, float age) {
    for (std::size_t index = 0; index < exhibits.size(); ++index) {
        const Vec at{62 + real(index) * 106, 82};
        draw_shadow(canvas, at, 72);
        canvas.sprite(exhibits[index].sprite, at, 72,
                      {.stretch = 1 + 0.05F * heading(age / 50 + real(index) / 3).y});
        canvas.text(exhibits[index].caption, at + Vec{0, 66}, 20, cream, Align::centre);
    }
}

constexpr Exhibits the_pests{{{"snail", "eats"}, {"beetle", "chases"}, {"frog", "kicks"}}};
constexpr Exhibits the_plants{{{"puffball", "pops"}, {"snapdragon", "fires"}, {"gourd", "waits"}}};
constexpr Exhibits the_pickups{
    {{"pickup-bomb", "bomb"}, {"pickup-reach", "reach"}, {"pickup-time", "time"}}};

void picture_the_stars(Canvas& canvas, float age) {
    draw_stars(canvas, {168, 82}, 84,
               std::min(static_cast<int>(std::fmod(age, loop_frames)) / 40, 3));
    canvas.text("the goal, and two bonuses", {168, 148}, 20, cream, Align::centre);
}

struct Topic {
    void (*picture)(Canvas&, float);
    std::string_view heading;
    std::string text;
};

class HowToPlay final : public CardScreen {
public:
    explicit HowToPlay(const BackgroundPtr& behind)
        : CardScreen{"how to play", behind, centred({1136, 540})} {}

private:
    Menu::Items items() override {
        return {{second_page_ ? "Previous page" : "Next page",
                 [this] { second_page_ = !second_page_; }},
                going_back()};
    }

    std::array<Topic, 3> topics() const {
        if (second_page_) {
            return {{{&picture_three<the_plants>, "4  Know your plants",
                      "A snapdragon fires the way it faces, over ponds but not hedges. A gourd "
                      "swells, then bursts all round."},
                     {&picture_three<the_pickups>, "5  Pick things up",
                      "Walk over one to get another bomb, a wider blast for your bombs, or more "
                      "seconds on the clock."},
                     {&picture_the_stars, "6  Win the stars",
                      "Meeting a garden's goal opens the next one. For three stars, meet both "
                      "bonuses in the same round."}}};
        }
        const Pilot& pilot = session().pilot;
        return {{{&picture_a_chain, "1  Light a bed at its end",
                  fmt::format("{} drops a bomb, and puffballs pass the blast on. A chain scores "
                              "its size, in plants, times its depth: the links in its longest run.",
                              pilot.label(Action::bomb))},
                 {&picture_a_bridge, "2  Bridge the gaps",
                  fmt::format("A second bomb carries the chain to the next bed. {} holds fuses in "
                              "a bubble, and {} slows the world.",
                              pilot.label(Action::bubble), pilot.label(Action::slow))},
                 {&picture_three<the_pests>, "3  Mind the pests",
                  "A beetle's bite costs 3 seconds, as does your own bomb. In a chain, a pest "
                  "counts as three flowers."}}};
    }

    void paint(Canvas& canvas, Box card) const override {
        draw_heading(canvas, card, "How to play");
        canvas.text(second_page_ ? "2 of 2" : "1 of 2", {card.right() - 32, card.y + 44},
                    small_text, mist, Align::right);
        Box frame{card.x + 32, card.y + 86, picture_size.x, picture_size.y};
        for (const Topic& topic : topics()) {
            canvas.inside(frame, {}, [&] {
                draw_lawn(canvas, {0, 0, frame.w, frame.h}, 48);
                topic.picture(canvas, age());
            });
            canvas.text(topic.heading, {frame.x, frame.bottom() + 28}, 20, sun);
            draw_paragraph(canvas, topic.text, {frame.x, frame.bottom() + 46, frame.w, 104},
                           small_text, cream);
            frame.x += frame.w + 32;
        }
    }

    bool second_page_ = false;
};

} // namespace

ScreenPtr make_how_to_play(const BackgroundPtr& behind) {
    return std::make_shared<HowToPlay>(behind);
}

} // namespace demo
