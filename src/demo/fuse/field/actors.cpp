#include "demo/fuse/field/layers.hpp"
#include "demo/fuse/field/rings.hpp"
#include "demo/paint/figures.hpp"
#include "game/fuse/chains.hpp"
#include "game/fuse/pests.hpp"
#include "game/fuse/player.hpp"

namespace demo::field {
namespace {

using namespace palette;
using namespace game::fuse;

/// At night a pool of light picks out whatever moves.
void light_up(const Shot& shot, Vec at, Color color) {
    if (shot.look == Look::night) {
        shot.canvas.sprite("glow", at, 96, {.tint = faded(color, 0.55F)});
    }
}

void draw_lit_bomb(const Shot& shot, const Bomb& bomb) {
    const Vec at = shot.place(bomb);
    for (int puff = 1; bomb.sliding() && puff <= 4; ++puff) {
        shot.canvas.sprite("smoke", at - Shot::step(bomb) * (1.2F * real(puff)) + Vec{0, 8},
                           34 - 6 * real(puff), {.tint = cream});
    }
    light_up(shot, at, sun);
    draw_bomb(shot.canvas, at, 46, 1 - shot.part_left(bomb.fuse, shot.world.rules.fuse_frames));
    if (bomb.bubbled) {
        shot.canvas.sprite("held", at, 62);
    }
}

/// A friendly frog leaps towards a bomb as it kicks it.
Vec leap_of(const Shot& shot, const Pest& frog) {
    constexpr float leap_frames = 16;
    for (const Match::Effect& effect : shot.match.effects()) {
        const float part = shot.since(effect.born) / leap_frames;
        if (effect.what.kind == Happening::Kind::kick && part < 1 &&
            within(effect.what.at, frog.at(), cell_size)) {
            return (to_lawn(effect.what.at - frog.at()) * 0.6F - Vec{0, 8}) * heading(part / 2).y;
        }
    }
    return {};
}

/// Pests that share a spot are fanned out, so that each is seen.
Vec elbow_room(const World& world, const Pest& pest) {
    float crowd = 0;
    for (auto other = world.pests.begin(); &*other != &pest; ++other) {
        crowd += std::max(1 - to_lawn(distance(other->at(), pest.at())) / (cell / 2), 0.0F);
    }
    return heading(crowd * 0.38F) * (18 * std::sqrt(crowd));
}

void draw_pest(const Shot& shot, const Pest& pest) {
    Canvas& canvas = shot.canvas;
    const Vec at = shot.place(pest) + elbow_room(shot.world, pest);
    const float out = real(pest.age) / real(shot.world.rules.burrow_frames);
    const Vec step = Shot::step(pest);
    const float gait = step.x != 0 || step.y != 0 ? heading(real(pest.age) / 18).y : 0;
    const Vec hop = is_friend(shot.world, pest)
                        ? leap_of(shot, pest) - Vec{0, 4}
                        : Vec{0, pest.kind == Creature::frog ? -9 * std::abs(gait) : 0};
    if (out < 1) {
        canvas.sprite("disc", at + Vec{0, 13}, 44, {.tint = ink, .stretch = 0.4F});
        draw_dotted(canvas, {.centre = at, .radius = 56 - 32 * out});
    }
    const float size = 42 * spring(out * 2 - 1);
    if (pest.kind == Creature::beetle) {
        light_up(shot, at, coral);
    }
    draw_shadow(canvas, at, size);
    canvas.sprite(sprite_of(pest.kind), at + hop, size,
                  {.mirrored = pest.facing_left, .stretch = 1 + 0.06F * gait});
    if (pest.bubbled) {
        canvas.sprite("held", at, 56);
    }
}

void draw_player(const Shot& shot) {
    const Player& player = shot.world.player;
    const Rules& rules = shot.world.rules;
    const Vec step = shot.playing() ? Shot::step(player) : Vec{};
    const bool won = shot.world.outcome == Outcome::won;
    const Vec at =
        shot.place(player) - Vec{0, 5 + (won ? 9 * std::abs(heading(shot.seconds() * 1.5F).y) : 0)};
    const bool moving = step.x != 0 || step.y != 0;
    light_up(shot, at, cream);
    for (int ghost = 4; player.slowing && moving && ghost > 0; --ghost) {
        shot.canvas.sprite("body", at - step * (1.6F * real(ghost)), 46,
                           {.tint = faded(plum, 0.75F - 0.15F * real(ghost))});
    }
    if (player.guard > 0 && shot.playing()) {
        draw_dotted(
            shot.canvas,
            {.centre = at, .radius = 30, .part = real(player.guard) / real(rules.guard_frames)});
    }
    const int speed = player.slowing ? rules.slow_motion_speed : rules.player_speed;
    draw_walker(
        shot.canvas, at, 46,
        {.color = cream,
         .stride = moving ? shot.instant.age(shot.instant.frame) * to_lawn(speed) : 0,
         .facing_left = player.facing_left,
         .hat = true,
         .hurt = !won && (player.guard > 0 || (!shot.playing() && shot.world.garden != nullptr))});
}

} // namespace

void draw_actors(const Shot& shot) {
    const game::Point target = target_cell(shot.world);
    if (shot.style.aiming && shot.playing() && can_drop(shot.world, target)) {
        shot.canvas.sprite("target", centre_of(target), cell + 8, {.tint = cream});
    }
    for (const Pest& pest : shot.world.pests) {
        draw_pest(shot, pest);
    }
    for (const Bomb& bomb : shot.world.bombs) {
        draw_lit_bomb(shot, bomb);
    }
    draw_player(shot);
}

void draw_powers(const Shot& shot) {
    const World& world = shot.world;
    if (world.bubble && shot.playing()) {
        Ring skin{.centre = to_lawn(world.bubble->at),
                  .radius =
                      to_lawn(world.rules.bubble_reach) * spring(real(world.bubble->age) / 10),
                  .color = faded(sky, 0.22F)};
        draw_disc(shot.canvas, skin);
        skin.color = sky;
        draw_dotted(shot.canvas, skin);
        skin.part = 1 - real(world.bubble->age) / real(world.rules.bubble_frames);
        skin.width = 12;
        draw_solid(shot.canvas, skin);
    }
    if (world.player.slowing) {
        draw_solid(shot.canvas, {.centre = shot.place(world.player) - Vec{0, 8},
                                 .radius = 36,
                                 .color = plum,
                                 .part = real(world.player.meter) / real(world.rules.full_meter),
                                 .width = 10});
        draw_rim(shot.canvas, faded(plum, 0.6F));
    }
}

} // namespace demo::field
