#include "demo/lessons/bomb/views.hpp"

#include "demo/paint/figures.hpp"
#include "demo/paint/widgets.hpp"

#include <fmt/format.h>

#include <climits>

namespace demo {
namespace {

using namespace palette;
using namespace game::bomb;
using game::Lawn;

constexpr float blast_frames = 18;
constexpr float walker_size = 48;

Walk walk_of(const Actor& actor, bool hurt) {
    constexpr std::array coats{cream, sky, coral, leaf};
    return {.color = coats.at(static_cast<std::size_t>(actor.look) % coats.size()),
            .facing_left = actor.place().x < actor.place_after(actor.age - 1).x,
            .hat = actor.role == Role::keeper,
            .hurt = hurt};
}

/// Returns where an actor is drawn, as it moves to where that many calls take it.
Vec place_of(const Actor& actor, std::int64_t calls, Instant instant) {
    const Vec from = to_vec(actor.place_after(calls - 1));
    return from + (to_vec(actor.place_after(calls)) - from) * instant.alpha;
}

void draw_actor(Canvas& canvas, const Actor& actor, Instant instant) {
    const Vec at = place_of(actor, actor.age, instant);
    const float age = instant.age(actor.age);
    const float grown = spring(age / 10);
    const float life = age / Lawn::smoke_frames;
    if (actor.walks()) {
        Walk walk = walk_of(actor, actor.drift != 0);
        walk.stride = age * step_length;
        draw_walker(canvas, at, walker_size * grown, walk);
    } else if (actor.role == Role::flower) {
        draw_daisy(canvas, at, 44 * grown, actor.look, age / 30);
    } else if (actor.role == Role::bomb) {
        draw_bomb(canvas, at, 54, age / Lawn::fuse_frames);
    } else if (actor.role == Role::scorch) {
        canvas.sprite("scorch", at, 181, {.tint = faded(white, 2 - 2 * age / Lawn::scorch_frames)});
    } else {
        canvas.sprite("smoke", at + Vec{real(actor.look) * 0.6F * life, -70 * life * life},
                      50 + 46 * ease_out(life),
                      {.tint = faded(mist, 1.4F * (1 - life)), .mirrored = actor.look < 0});
    }
}

/// Scorch marks lie under everything, and smoke is above. The rest overlap from back to front.
void draw_actors(Canvas& canvas, std::vector<Actor> actors, Instant instant) {
    std::ranges::stable_sort(actors, {}, [](const Actor& actor) {
        return actor.role == Role::scorch  ? INT_MIN
               : actor.role == Role::smoke ? INT_MAX
                                           : actor.home.y;
    });
    for (const Actor& actor : actors) {
        draw_actor(canvas, actor, instant);
    }
}

void draw_harm(Canvas& canvas, const Actor& actor, Instant instant) {
    if (actor.drift == 0) {
        return;
    }
    const bool skipped = actor.drift < 0;
    const Color color = skipped ? skipped_color : twice_color;
    const Vec at = place_of(actor, actor.age, instant);
    if (actor.walks()) {
        canvas.sprite("walker-ghost", place_of(actor, actor.age - actor.drift, instant),
                      walker_size);
        const std::string harm = skipped ? "skipped" : "ran twice";
        const int times = std::abs(actor.drift);
        const std::string words = times > 1 ? fmt::format("{} ×{}", harm, times) : harm;
        draw_tag(canvas, {.text = words, .color = ink, .plate = color}, at + Vec{0, -38});
    } else if (actor.role == Role::flower) { // Flowers stand too close together for words.
        canvas.sprite("disc", at, 54, {.tint = color});
        draw_actor(canvas, actor, instant);
    }
}

/// Returns the actors that a list still has, as its calls so far have left them.
std::vector<Actor> frozen_actors(const Recording& recording, const Row& row) {
    std::vector<Actor> actors;
    for (const auto [id, fate] : row.slots) {
        if (fate != Fate::marked) {
            Actor& actor = actors.emplace_back(recording.actor(id));
            actor.drift = fate == Fate::skipped ? -1 : fate == Fate::called_twice ? 1 : 0;
            actor.age += fate == Fate::called ? 1 : fate == Fate::called_twice ? 2 : 0;
        }
    }
    return actors;
}

} // namespace

void draw_live_lawn(Canvas& canvas, const Lawn& scene, Instant instant, Box box) {
    canvas.cached("lawn", box, "", [&] { draw_lawn(canvas, box, 78); });
    canvas.inside(box, {}, [&] {
        draw_actors(canvas, scene.actors(), instant);
        for (const Actor& actor : scene.actors()) {
            if (actor.role == Role::scorch) {
                draw_blast(canvas, to_vec(actor.home), Lawn::blast_radius,
                           instant.age(actor.age) / blast_frames);
            } else {
                draw_harm(canvas, actor, instant);
            }
        }
    });
}

void draw_frozen_lawn(Canvas& canvas, const Playback& playback, ListKind list, Box box) {
    canvas.cached("frozen lawn", box, "", [&] {
        draw_lawn(canvas, box, 78);
        canvas.fill(box, faded(ink, 0.5F));
    });
    const Recording& recording = playback.blast().on(list);
    const Playback::View view = playback.view(list);
    const std::vector<Actor> actors = frozen_actors(recording, view.row);
    const auto find = [&](Id id) { return std::ranges::find(actors, id, &Actor::id); };
    canvas.inside(box, {}, [&] {
        for (const Actor& actor : recording.present) {
            if (!actor.victims.empty()) {
                canvas.sprite("ring", to_vec(actor.home), 2 * Lawn::blast_radius, {.tint = coral});
            }
            if (find(actor.id) == actors.end()) {
                canvas.sprite("struck-out", to_vec(actor.place()), 26);
            }
        }
        draw_actors(canvas, actors, {});
        for (const Actor& actor : actors) {
            draw_harm(canvas, actor, {});
        }
        const Row::Step step = view.row.step;
        if (!view.finished && (step == Row::Step::called || step == Row::Step::removed)) {
            const auto living = find(view.row.subject);
            const Actor& subject =
                living != actors.end() ? *living : recording.actor(view.row.subject);
            const Vec at = to_vec(subject.place());
            canvas.sprite("disc", at, 76, {.tint = faded(cream, 0.8F)});
            draw_actor(canvas, subject, {});
            draw_tag(canvas,
                     {.text = step == Row::Step::called ? "called" : "removed",
                      .color = ink,
                      .plate = white,
                      .bounds = {0, 0, box.w, box.h}},
                     at + Vec{0, 44});
        }
    });
}

void draw_portrait(Canvas& canvas, const Actor& actor, Vec at, float size, bool hurt) {
    if (actor.walks()) {
        draw_walker(canvas, at + Vec{0, 2}, size * 0.92F, walk_of(actor, hurt));
    } else if (actor.role == Role::flower) {
        draw_daisy(canvas, at, size, actor.look, 0);
    } else if (actor.role == Role::bomb) {
        draw_bomb(canvas, at, size, 0.75F);
    } else {
        canvas.sprite(actor.role == Role::smoke ? "smoke" : "scorch", at, size * 0.9F,
                      {.tint = actor.role == Role::smoke ? steel : white});
    }
}

} // namespace demo
