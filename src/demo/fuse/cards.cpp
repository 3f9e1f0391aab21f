#include "demo/fuse/cards.hpp"

#include "demo/fuse/field_view.hpp"
#include "demo/paint/figures.hpp"

#include <fmt/format.h>

#include <array>

namespace demo {
namespace {

using namespace palette;

constexpr Vec picture_size{336, 190};

/// Where an animation that repeats every `frames` has got to.
float cycle(float age, float frames) {
    return std::fmod(age, frames);
}

void picture_a_chain(Canvas& canvas, float age) {
    const float time = cycle(age, 240);
    const Vec bomb{58, 100};
    canvas.panel({88, 81, 232, 38}, 12, soil);
    for (int link = 0; link < 5; ++link) {
        const Vec at{108 + real(link) * 48, 100};
        const float since = time - 110 - real(link) * 10;
        if (since < 0) {
            canvas.sprite("puffball", at, 46);
        } else {
            canvas.sprite("puffball", at, 46, {.tint = faded(white, 0.3F)});
            draw_confetti(canvas, at, 50, since / 30, plum);
            canvas.text(fmt::format("{}", link + 2), at, 20, cream, Align::centre);
        }
    }
    time < 100 ? draw_bomb(canvas, bomb, 50, time / 100)
               : draw_blast(canvas, bomb, 60, (time - 100) / 30, true);
    canvas.text(time > 160 ? "5 flowers × 6 links = 30" : "", {168, 158}, 20, sun, Align::centre);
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

void picture_the_pests(Canvas& canvas, float age) {
    constexpr std::array<std::array<std::string_view, 2>, 3> pests{
        {{"snail", "eats"}, {"beetle", "chases"}, {"frog", "kicks"}}};
    for (std::size_t index = 0; index < pests.size(); ++index) {
        const Vec at{62 + real(index) * 106, 82};
        draw_shadow(canvas, at, 72);
        canvas.sprite(pests[index][0], at, 72,
                      {.stretch = 1 + 0.05F * heading(age / 50 + real(index) / 3).y});
        canvas.text(pests[index][1], at + Vec{0, 66}, 20, cream, Align::centre);
    }
}

struct Lesson {
    void (*picture)(Canvas&, float);
    std::string_view heading;
    std::array<std::string_view, 3> lines;
};

constexpr std::array<Lesson, 3> lessons{{
    {&picture_a_chain,
     "1  Light a bed at its end",
     {"Space drops a bomb, and puffballs pass", "the blast on. A chain scores what it",
      "removes, times its depth."}},
    {&picture_a_bridge,
     "2  Bridge the gaps",
     {"A second bomb carries the chain to the", "next bed. Buy time: E holds all in a",
      "bubble, and Shift slows the world."}},
    {&picture_the_pests,
     "3  Mind the pests",
     {"A beetle's bite costs 3 seconds, as does", "your own bomb. In a chain, a pest",
      "counts as three flowers."}},
}};

} // namespace

void draw_title_banner(Canvas& canvas, int best) {
    canvas.panel({16, 10, 1248, 68}, 12, slate);
    canvas.text("Sixty seconds, three bombs, one garden.", {36, 44}, 20, cream);
    canvas.text(best > 0 ? fmt::format("Best score  {}", best) : "No score yet", {1244, 44}, 20,
                best > 0 ? sun : mist, Align::right);
}

void draw_card(Canvas& canvas, Box card, std::string_view heading) {
    canvas.fill(field_box, faded(ink, 0.35F));
    canvas.panel({card.x, card.y + 6, card.w, card.h}, 20, faded(ink, 0.5F));
    canvas.panel(card, 20, slate);
    canvas.text(heading, {card.centre().x, card.y + 44}, 28, sun, Align::centre);
}

void draw_title_card(Canvas& canvas, Box card, float age) {
    draw_card(canvas, card, "");
    constexpr std::array colors{sun, coral, plum, sky};
    Vec at{card.x + 34, card.y + 96};
    for (std::size_t index = 0; index < colors.size(); ++index) {
        const Vec bob{0, 4 * heading(age / 110 - real(index) / 6).y};
        const std::string_view letter = std::string_view{"Fuse"}.substr(index, 1);
        canvas.text(letter, at + bob + Vec{0, 5}, 88, ink);
        at.x += canvas.text(letter, at + bob, 88, colors[index]);
    }
    draw_bomb(canvas, {card.right() - 76, card.y + 90}, 84, 0.2F + 0.1F * heading(age / 400).y);
}

void draw_how_to_card(Canvas& canvas, Box card, float age) {
    draw_card(canvas, card, "How to play");
    Box frame{card.x + 32, card.y + 86, picture_size.x, picture_size.y};
    for (const Lesson& lesson : lessons) {
        canvas.inside(frame, {}, [&] {
            draw_lawn(canvas, {0, 0, frame.w, frame.h}, 48);
            lesson.picture(canvas, age);
        });
        Vec line{frame.x, frame.bottom() + 30};
        canvas.text(lesson.heading, line, 20, sun);
        line.y += 8;
        for (const std::string_view text : lesson.lines) {
            line.y += 23;
            canvas.text(text, line, 16, cream);
        }
        frame.x += frame.w + 32;
    }
}

void draw_pause_card(Canvas& canvas, Box card, float age) {
    draw_card(canvas, card, "Paused");
    const Vec pace = heading(age / 300);
    draw_walker(canvas, {card.centre().x + 100 * pace.y, card.y + 112}, 50,
                {.stride = age * 2, .facing_left = pace.x < 0, .hat = true});
}

void draw_results_card(Canvas& canvas, Box card, const game::fuse::World& world,
                       std::string_view verdict, float age) {
    const float middle = card.centre().x;
    const game::fuse::Chain& chain = world.best_chain;
    draw_card(canvas, card, "Time's up");
    for (const float side : {-1.0F, 1.0F}) {
        draw_confetti(canvas, {middle + side * 160, card.y + 100}, 60,
                      world.score > 0 ? cycle(age + 45 + side * 22, 90) / 70 : 1,
                      side < 0 ? plum : sky);
    }
    canvas.text(fmt::format("{}", std::lround(real(world.score) * ease_out(age / 40))),
                {middle, card.y + 118}, 88, cream, Align::centre);
    canvas.text(verdict, {middle, card.y + 182}, 20, leaf, Align::centre);
    canvas.text(fmt::format("Best chain: {} × {} = {}", chain.removed, chain.depth, chain.points()),
                {middle, card.y + 218}, 16, mist, Align::centre);
    canvas.text(fmt::format("Time lost: {} s",
                            world.times_hurt * game::fuse::penalty_frames / game::fuse::fps),
                {middle, card.y + 242}, 16, mist, Align::centre);
}

void draw_notice(Canvas& canvas, std::string_view text) {
    const Box strip{field_box.x, field_box.bottom() - 28, field_box.w, 28};
    canvas.fill(strip, coral);
    canvas.inside(strip, {}, [&] {
        // The cause comes last, so a long path loses its beginning.
        const float x = std::min(12.0F, strip.w - 12 - canvas.text_width(text, 13));
        canvas.text(text, {x, strip.h / 2}, 13, ink);
    });
}

} // namespace demo
