#include "demo/fuse/scoreboard.hpp"

#include "demo/fuse/field_view.hpp"
#include "demo/paint/figures.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::fuse;

constexpr float name_line = 28;
constexpr float value_line = 54;

void draw_bar(Canvas& canvas, float x, float width, float part, Color color) {
    const Box bar{x, value_line - 8, width, 16};
    canvas.panel(bar, 8, ink);
    if (part > 0) {
        canvas.panel({bar.x, bar.y, std::max(bar.w * part, bar.h), bar.h}, 8, color);
    }
}

void draw_figure(Canvas& canvas, float x, std::string_view name, int value, Color color) {
    canvas.text(name, {x, name_line}, 13, mist);
    canvas.text(fmt::format("{}", value), {x, value_line}, 28, color);
}

} // namespace

void draw_scoreboard(Canvas& canvas, const World& world, int best) {
    canvas.panel({16, 10, 1248, 68}, 12, slate);
    draw_figure(canvas, 36, "Score", world.score, sun);
    draw_figure(canvas, 170, "Best", best, mist);

    const int seconds = (std::max(world.frames_left, 0) + fps - 1) / fps;
    const float time_left = real(world.frames_left) / round_frames;
    draw_figure(canvas, 310, "Time", seconds, seconds <= 10 ? coral : cream);
    draw_bar(canvas, 360, 400, time_left, seconds <= 10 ? coral : leaf);
    if (time_left > 0) {
        canvas.sprite("star", {360 + std::max(400 * time_left, 16.0F), value_line}, 28,
                      {.tint = sun, .degrees = real(world.frames_left * 7)});
    }

    canvas.text("Bombs", {800, name_line}, 13, mist);
    for (int bomb = 0; bomb < max_bombs; ++bomb) {
        const Vec at{814 + real(bomb) * 32, value_line};
        const bool in_hand = bomb < max_bombs - std::ssize(world.bombs);
        canvas.sprite("disc", at, 10, {.tint = steel});
        if (in_hand) {
            draw_bomb(canvas, at + Vec{0, 2}, 30, 0.95F);
        }
    }

    canvas.text("Slow motion", {930, name_line}, 13, mist);
    draw_bar(canvas, 930, 144, real(world.player.meter) / full_meter, plum);

    const float wait = part_left(world, world.player.bubble_cooldown, bubble_cooldown_frames);
    const bool ready = wait == 0;
    canvas.text(ready ? "Bubble: ready" : "Bubble", {1100, name_line}, 13, ready ? cream : mist);
    draw_bar(canvas, 1100, 144, 1 - wait, ready ? sky : steel);
}

} // namespace demo
