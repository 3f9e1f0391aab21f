// The bar above the garden.

#include "demo/fuse/screens/background.hpp"
#include "demo/fuse/screens/card.hpp"
#include "demo/paint/figures.hpp"
#include "demo/paint/widgets.hpp"
#include "demo/stage/tabs.hpp"
#include "game/fuse/chains.hpp"
#include "game/fuse/goals.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::fuse;

constexpr Box head_box{16, 10, 1248, 68};
constexpr float name_line = 26;
constexpr float value_line = 56;

void draw_figure(Canvas& canvas, float x, std::string_view name, int value, Color color) {
    canvas.text(name, {x, name_line}, small_text, mist);
    canvas.text(fmt::format("{}", value), {x, value_line}, 28, color);
}

void draw_clock(Canvas& canvas, const World& world, float x, float right) {
    const int seconds = (std::max(world.frames_left, 0) + fps - 1) / fps;
    const bool urgent = seconds <= std::min(10, world.frames_given / fps / 3);
    const float part = real(world.frames_left) / real(most_frames(world));
    const Box bar{x + 60, value_line - 8, right - x - 60, 16};
    draw_figure(canvas, x, "Time", seconds, urgent ? coral : cream);
    draw_bar(canvas, bar, part, urgent ? coral : leaf);
    if (part > 0) {
        canvas.sprite("star", {bar.x + std::max(bar.w * part, bar.h), value_line}, 28,
                      {.tint = sun, .degrees = real(world.frames_left * 7)});
    }
}

void draw_bombs(Canvas& canvas, const World& world, float x) {
    constexpr int places = 3;
    const int in_hand = bombs_in_hand(world);
    const int shown = in_hand > places ? 1 : in_hand;
    canvas.text("Bombs", {x, name_line}, small_text, mist);
    for (int bomb = 0; bomb < shown; ++bomb) {
        const Vec at{x + 13 + real(bomb) * 30, value_line + 2};
        canvas.sprite("disc", at + Vec{0, 2}, 28, {.tint = mist});
        draw_bomb(canvas, at, 30, 0.95F);
    }
    if (in_hand == 0 || in_hand > places) {
        canvas.text(in_hand == 0 ? "none" : fmt::format("× {}", in_hand),
                    {x + real(shown) * 36, value_line}, 20, in_hand == 0 ? mist : cream);
    }
}

void draw_meters(Canvas& canvas, const World& world, float x) {
    const auto meter = [&](float y, std::string_view name, float part, Color color, bool ready) {
        canvas.text(name, {x, y}, small_text, ready ? cream : mist);
        draw_bar(canvas, {x + 70, y - 7, head_box.right() - 16 - x - 70, 14}, part,
                 ready ? color : steel);
    };
    if (world.has_slow()) {
        meter(30, "Slow", real(world.player.meter) / real(world.rules.full_meter), plum,
              world.player.meter > 0);
    }
    if (world.has_bubble()) {
        const int wait = world.frames_until(world.player.bubble_cooldown);
        meter(58, "Bubble", 1 - real(wait) / real(world.rules.bubble_cooldown_frames), sky,
              wait == 0);
    }
}

/// A star's condition has a star before it, and a goal has a flag. One out of reach is struck out.
void draw_condition(Canvas& canvas, const World& world, Condition condition, Box line,
                    bool is_goal) {
    const Standing now = standing(world, condition);
    const float size = line.h < 20 ? 16 : small_text;
    const Vec at{line.x + 28, line.centre().y};
    const bool broken = out_of_reach(world, condition);
    if (is_goal) {
        canvas.sprite("flag", at - Vec{17, 0}, size + 6);
    } else {
        draw_star(canvas, at - Vec{17, 0}, size + 4, now.met && !broken && !is_lost(world));
    }
    const float figures = canvas.text(progress_text(condition, now), {line.right(), at.y}, size,
                                      broken    ? coral
                                      : now.met ? leaf
                                                : sun,
                                      Align::right);
    const std::string text =
        shortened(canvas, describe(condition), size, line.right() - at.x - figures - 6);
    const float width = canvas.text(text, at, size, broken ? mist : cream);
    if (broken) {
        canvas.fill({at.x, at.y, width, 2}, coral);
    }
}

void draw_goals(Canvas& canvas, const World& world) {
    const std::vector<Condition>& goal = world.garden->goal;
    Box line{30, 16, 290, 56 / real(std::max<std::size_t>(goal.size(), 2))};
    for (const Condition condition : goal) {
        draw_condition(canvas, world, condition, line, true);
        line.y += line.h;
    }
    if (goal.size() == 1) {
        const Standing now = standing(world, goal.front());
        draw_bar(canvas, {line.x, line.y + 6, line.w, 14},
                 real(now.value) / real(std::max(now.target, 1)), now.met ? leaf : sun);
    }
    canvas.fill({334, 20, 2, 48}, steel);
    line = {346, 16, 280, 28};
    for (const Condition condition : world.garden->stars) {
        draw_condition(canvas, world, condition, line, false);
        line.y += line.h;
    }
    canvas.fill({640, 20, 2, 48}, steel);
}

} // namespace

void Attempt::draw_head(Canvas& canvas) const {
    const World& world = this->world();
    const bool in_garden = world.garden != nullptr;
    canvas.panel(head_box, 12, slate);
    if (in_garden) {
        draw_goals(canvas, world);
    } else {
        draw_figure(canvas, 170, "Best", session_.store.best_score(), mist);
    }
    draw_figure(canvas, in_garden ? 658 : 36, "Score", world.score, sun);
    draw_clock(canvas, world, in_garden ? 776 : 310, 946);
    draw_bombs(canvas, world, 976);
    draw_meters(canvas, world, 1090);
}

void BotPlay::draw_head(Canvas& canvas) const {
    draw_tabs(canvas, SceneId::fuse);
    Vec at{head_box.right() - 4, tabs_box.centre().y};
    if (const int best = session_.store.best_score(); best > 0) {
        at.x -= canvas.text(fmt::format("Best score  {}", best), at, 20, cream, Align::right) + 36;
    }
    at.x -= canvas.text(star_tally(session_.store.progress()), at, 20, sun, Align::right);
    draw_star(canvas, at - Vec{20, 1}, 26, true);
}

} // namespace demo
