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

void draw_ghost(Canvas& canvas, const Actor& walker, Instant instant) {
    canvas.sprite("walker-ghost", place_of(walker, walker.age - walker.drift, instant),
                  walker_size);
}

void draw_harm(Canvas& canvas, const Actor& actor, Instant instant) {
    const bool skipped = actor.drift < 0;
    const auto label = [&](std::string_view words, Vec offset) {
        draw_tag(canvas,
                 {.text = words, .color = ink, .plate = skipped ? skipped_color : twice_color},
                 place_of(actor, actor.age, instant) + offset);
    };
    if (actor.walks()) {
        draw_ghost(canvas, actor, instant);
        const std::string harm = skipped ? "skipped" : "ran twice";
        const int times = std::abs(actor.drift);
        label(times > 1 ? fmt::format("{} ×{}", harm, times) : harm, {0, -38});
    } else if (actor.role == Role::flower) {
        label(skipped ? "0×" : "2×", {22, 12});
    }
}

/// A few words about an actor of the frozen lawn.
struct Remark {
    Vec at;
    std::string words;
    Color color;
};

/// Each goes below or above its actor, or else further off, so that none covers an actor or
/// another remark.
void draw_remarks(Canvas& canvas, const std::vector<Remark>& remarks) {
    std::vector<Box> taken;
    taken.reserve(2 * remarks.size());
    for (const Remark& remark : remarks) {
        taken.push_back(Box::around(remark.at, {36, 36}));
    }
    for (const auto& [at, words, color] : remarks) {
        const Tag tag{.text = words,
                      .color = ink,
                      .plate = color,
                      .bounds = {0, 0, Lawn::size.x, Lawn::size.y}};
        const auto overlaps = [&, from = at](float drop) {
            const Box plate = plate_of(canvas, tag, from + Vec{0, drop});
            return std::ranges::count_if(taken, [&](Box other) {
                return Box::around(other.centre(), {other.w + plate.w, other.h + plate.h})
                    .contains(plate.centre());
            });
        };
        const Vec place =
            at +
            Vec{0, std::ranges::min({40.0F, -40.0F, 66.0F, -66.0F, 92.0F, -92.0F}, {}, overlaps)};
        taken.push_back(plate_of(canvas, tag, place));
        canvas.fill({at.x - 1, std::min(at.y + 22, place.y), 2, std::abs(place.y - at.y) - 22},
                    color);
        draw_tag(canvas, tag, place);
    }
}

Fate fate_of(const Playback& playback, ListKind list, Id id) {
    const Row& row = playback.view(list).row;
    const int index = row.index_of(id);
    return index < 0 ? Fate::marked : row.slots[static_cast<std::size_t>(index)].fate;
}

/// Returns the actors that Updater still has. Each is harmed as one of the other lists harmed it.
std::vector<Actor> frozen_actors(const Playback& playback) {
    std::vector<Actor> actors;
    for (const Slot slot : playback.view(ListKind::updater).row.slots) {
        if (slot.fate == Fate::marked) {
            continue;
        }
        Actor& actor = actors.emplace_back(playback.blast().on(ListKind::updater).actor(slot.id));
        const bool skipped = fate_of(playback, ListKind::erasing, slot.id) == Fate::skipped;
        const bool twice =
            fate_of(playback, ListKind::stepping_back, slot.id) == Fate::called_twice;
        actor.drift = skipped ? -1 : twice ? 1 : 0;
        actor.age += (slot.fate == Fate::called ? 1 : 0) + actor.drift;
    }
    return actors;
}

/// Says which lists have just called or removed this actor, such as "called by lists 1, 3".
std::string deed_on(const Playback& playback, Id id) {
    std::string numbers;
    bool removed = false;
    for (const ListKind list : list_kinds) {
        if (const Playback::View view = playback.view(list);
            !view.finished && view.row.step != Row::Step::added && view.row.subject == id) {
            numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", static_cast<int>(list) + 1);
            removed = view.row.step == Row::Step::removed;
        }
    }
    return numbers.empty() ? ""
           : removed       ? "removed"
                     : fmt::format("called by list{} {}", numbers.size() > 1 ? "s" : "", numbers);
}

/// Draws the blast's reach, a cross for each actor that has gone, and a light under each that a
/// list has just dealt with. It returns a remark on each of those.
std::vector<Remark> draw_ground(Canvas& canvas, const Playback& playback,
                                const std::vector<Actor>& living) {
    std::vector<Remark> lit;
    const auto light = [&](const Actor& actor, Vec at) {
        std::string deed = deed_on(playback, actor.id);
        if (deed.empty()) {
            return;
        }
        if (actor.role == Role::scorch) { // A solid light would hide it.
            canvas.sprite("disc", at, 200, {.tint = faded(cream, 0.35F)});
            canvas.sprite("ring", at, 200, {.tint = cream});
        } else {
            canvas.sprite("disc", at, 84, {.tint = faded(cream, 0.35F)});
            canvas.sprite("disc", at, 66, {.tint = actor.role == Role::smoke ? ink : cream});
        }
        lit.push_back({at, std::move(deed), white});
    };
    const Recording& frame = playback.blast().on(ListKind::updater);
    for (const Actor& actor : frame.present) {
        if (!actor.victims.empty()) {
            canvas.sprite("ring", to_vec(actor.home), 2 * Lawn::blast_radius, {.tint = coral});
        }
        const auto alive = std::ranges::find(living, actor.id, &Actor::id);
        const Vec at = to_vec((alive != living.end() ? *alive : actor).place());
        light(actor, at);
        if (alive == living.end()) {
            canvas.sprite("struck-out", at, 26);
        }
    }
    for (const Actor& actor : frame.added) {
        light(actor, to_vec(actor.place()));
    }
    return lit;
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
            } else if (actor.drift != 0) {
                draw_harm(canvas, actor, instant);
            }
        }
    });
}

void draw_frozen_lawn(Canvas& canvas, const Playback& playback, Box box) {
    canvas.cached("frozen lawn", box, "", [&] {
        draw_lawn(canvas, box, 78);
        canvas.fill(box, faded(ink, 0.5F));
    });
    const std::vector<Actor> actors = frozen_actors(playback);
    std::vector<Actor> scorches;
    std::vector<Actor> others;
    for (const Actor& actor : actors) {
        (actor.role == Role::scorch ? scorches : others).push_back(actor);
    }
    canvas.inside(box, {}, [&] {
        draw_actors(canvas, scorches, {});
        std::vector<Remark> remarks = draw_ground(canvas, playback, actors);
        draw_actors(canvas, others, {});
        for (const Actor& actor : actors) {
            if (actor.walks() && actor.drift != 0) { // Flowers stand too close for such long tags.
                const bool skipped = actor.drift < 0;
                draw_ghost(canvas, actor, {});
                remarks.push_back({to_vec(actor.place()),
                                   skipped ? "list 2: skipped" : "list 3: ran twice",
                                   skipped ? skipped_color : twice_color});
            }
        }
        draw_remarks(canvas, remarks);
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
