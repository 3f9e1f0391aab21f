// Every effect is a function of its happening and its age, so a replay can seek to any frame.

#include "demo/fuse/field/layers.hpp"
#include "demo/fuse/field/rings.hpp"
#include "demo/paint/figures.hpp"

#include <algorithm>

namespace demo::field {
namespace {

using namespace palette;
using namespace game::fuse;
using Kind = Happening::Kind;

constexpr std::array festive{plum, rose, coral, sun, leaf, sky};
constexpr float pop_frames = 44;

Color festive_color(int index) {
    return festive.at(static_cast<std::size_t>(index) % festive.size());
}

/// However wide a chain is, its pops share a fixed number of sparks.
int sparks_per_pop(const Shot& shot) {
    constexpr int most_sparks = 900;
    const auto pops = std::ranges::count_if(shot.match.effects(), [&](const auto& effect) {
        return effect.what.kind == Kind::pop && shot.since(effect.born) < pop_frames;
    });
    return std::clamp(most_sparks / static_cast<int>(pops + 1), 3, shot.style.calm ? 6 : 12);
}

/// There is a flame on each cell that the blast reaches, so a hedge is seen to stop it.
void draw_fire(const Shot& shot, Vec at, float radius, float progress, Color color) {
    if (progress >= 1) {
        return;
    }
    const Terrain& terrain = shot.world.terrain;
    for_each_cell([&](game::Point other) {
        const float far = norm(centre_of(other) - at) / radius;
        if (far <= 1 && far > 0.1F && terrain[other] != Ground::hedge &&
            in_sight(terrain, cell_under(at), other)) {
            const float burnt = std::clamp(progress * 1.4F - far * 0.1F + 0.12F, 0.0F, 1.0F);
            draw_flame(shot.canvas, centre_of(other), 60 * heading(std::sqrt(burnt) / 2).y, color,
                       shot.style.calm);
        }
    });
    draw_flame(shot.canvas, at, 96 * std::clamp((0.7F - progress) * 3, 0.0F, 1.0F), color,
               shot.style.calm);
    if (progress < 0.6F) {
        draw_solid(shot.canvas, {.centre = at,
                                 .radius = radius * (0.6F + 0.4F * ease_out(progress * 3)),
                                 .width = 10,
                                 .shelter = &terrain});
    }
    draw_confetti(shot.canvas, at, progress,
                  {.pieces = 14, .radius = radius * 1.4F, .size = 22, .color = sun});
}

void draw_jet(const Shot& shot, Vec from, Vec to, float age) {
    constexpr float gap = cell / 2;
    const Vec line = to - from;
    const float length = norm(line);
    for (int flame = 1; real(flame) * gap <= length + 1; ++flame) {
        const float along = real(flame) * gap / length;
        const float burnt = (age - 5 * along + 1) / 20;
        if (burnt > 0 && burnt < 1) {
            draw_flame(shot.canvas, from + line * along,
                       (flame % 2 == 0 ? 48.0F : 38.0F) * (1 - burnt * burnt), rose,
                       shot.style.calm);
        }
    }
}

/// The deeper a pop lies in its chain, the further its sparks fly, and their colour moves on.
void draw_pop(const Shot& shot, const Happening& what, float age, int sparks) {
    const Vec at = to_lawn(what.at);
    const Color color = festive_color(what.depth / 4);
    switch (what.plant) {
    case Plant::snapdragon:
        draw_jet(shot, at, to_lawn(what.to), age);
        break;
    case Plant::gourd:
        draw_fire(shot, at, to_lawn(what.amount), age / 30, pumpkin);
        break;
    case Plant::none:
    case Plant::daisy:
    case Plant::puffball:
        break;
    }
    if (const float part = in_steps(age, 2) / 24; part < 1) {
        const Color smoke = shot.style.calm || age > 4 ? color : cream;
        shot.canvas.sprite("smoke", at, 44 + 44 * ease_out(part), {.tint = faded(smoke, 1 - part)});
    }
    const float might = std::min(real(what.depth) / 30, 1.0F);
    draw_confetti(shot.canvas, at, age / pop_frames,
                  {.pieces = sparks,
                   .radius = 54 + 80 * might,
                   .size = 16 + 8 * might,
                   .fall = 30,
                   .color = blend(color, cream, 0.4F)});
}

void draw_cheer(const Shot& shot, Vec at, int depth, float progress) {
    if (shot.style.calm || progress >= 1) {
        return;
    }
    const float reach = std::min(12 * real(depth), 700.0F) + 100;
    for (int ring = 1; ring <= 3; ++ring) {
        draw_confetti(shot.canvas, at + Vec{real(ring), 0}, progress,
                      {.pieces = 14,
                       .radius = reach * real(ring) / 3,
                       .size = 24,
                       .fall = 60,
                       .color = festive_color(depth / 10 + 2 * ring)});
    }
    if (progress < 0.4F) {
        draw_rim(shot.canvas, faded(sun, 0.7F * (1 - progress / 0.4F)));
    }
}

/// A chain earns a rocket for every ten things that it removed beyond the first twenty.
void draw_fireworks(const Shot& shot, const Happening& score, float age) {
    constexpr float burst_frames = 50;
    const int rockets = std::min((score.amount - 20) / 10, shot.style.calm ? 4 : 16);
    for (int rocket = 0; rocket < rockets; ++rocket) {
        const float across = std::fmod(0.3F + real(rocket) * 0.382F, 1.0F);
        const Vec at{80 + across * (lawn_box.w - 160),
                     50 + scatter(score.amount, rocket) * (lawn_box.h - 180)};
        const float delay = real(rocket) / real(rockets) * (Match::effect_frames - burst_frames);
        const float progress = (age - delay) / burst_frames;
        draw_confetti(
            shot.canvas, at, progress,
            {.pieces = 44, .radius = 170, .size = 30, .fall = 50, .color = festive_color(rocket)});
        draw_confetti(shot.canvas, at + Vec{1, 0}, progress,
                      {.pieces = 16, .radius = 80, .size = 20, .fall = 50});
    }
}

void draw_effect(const Shot& shot, const Happening& what, float age, int sparks) {
    const Vec at = to_lawn(what.at);
    if (what.kind == Kind::blast) {
        draw_fire(shot, at, to_lawn(what.amount), age / 30, coral);
    } else if (what.kind == Kind::pop) {
        draw_pop(shot, what, age, sparks);
    } else if (what.kind == Kind::drop) {
        draw_confetti(shot.canvas, at + Vec{0, 10}, age / 16,
                      {.radius = 34, .size = 12, .fall = 0});
    } else if (what.kind == Kind::petals || what.kind == Kind::nibble) {
        draw_confetti(shot.canvas, at, age / 40,
                      {.radius = 32, .color = what.kind == Kind::petals ? white : leaf});
    } else if (what.kind == Kind::squash || what.kind == Kind::kick) {
        draw_confetti(shot.canvas, at, age / 28, {.radius = 50, .size = 20, .color = sky});
    } else if (what.kind == Kind::hurt && age < 24) {
        draw_rim(shot.canvas, faded(coral, (shot.style.calm ? 0.3F : 0.8F) * (1 - age / 24)));
    } else if (what.kind == Kind::hit_stop) {
        draw_cheer(shot, at, what.depth, age / 40);
    } else if (what.kind == Kind::score && shot.celebrates()) {
        draw_fireworks(shot, what, age);
    } else if (what.kind == Kind::pickup) {
        draw_confetti(shot.canvas, at, age / 30,
                      {.pieces = 12, .radius = 56, .size = 20, .color = sun});
    }
}

} // namespace

void draw_effects(const Shot& shot) {
    const int sparks = sparks_per_pop(shot);
    for (const Match::Effect& effect : shot.match.effects()) {
        draw_effect(shot, effect.what, shot.since(effect.born), sparks);
    }
}

} // namespace demo::field
