#include "demo/fuse/field/layers.hpp"
#include "demo/fuse/field/rings.hpp"
#include "demo/paint/widgets.hpp"
#include "game/fuse/chains.hpp"
#include "game/fuse/player.hpp"

#include <fmt/format.h>

namespace demo::field {
namespace {

using namespace palette;
using namespace game::fuse;
using Kind = Happening::Kind;

constexpr float label_text = 20;

void label(Canvas& canvas, std::string_view text, Vec at, float size, Color color) {
    draw_tag(canvas, {.text = text, .color = color, .size = size, .bounds = view}, at);
}

std::string sum_of(const Chain& chain) {
    return fmt::format("{} × {} = {}", chain.removed, chain.depth, chain.points());
}

std::string gain_of(Pickup pickup, const Rules& rules) {
    if (pickup == Pickup::time) {
        return fmt::format("+{} s", rules.garden.pickup_frames / fps);
    }
    return pickup == Pickup::bomb ? "+1 bomb" : "Wider blasts";
}

std::string_view praise_for(int removed) {
    return removed >= 120 ? "Enormous!" : removed >= 70 ? "Glorious!" : "Splendid!";
}

void draw_words(const Shot& shot, const Happening& what, float age) {
    Canvas& canvas = shot.canvas;
    const Vec at = to_lawn(what.at) - Vec{0, 30 + 40 * ease_out(age / 60)};
    const float opacity = (Match::effect_frames - age) / 25;
    if (what.kind == Kind::score && what.amount >= 40) {
        const Vec middle = lawn_box.centre() - Vec{0, 40 + 40 * spring(age / 20)};
        label(canvas, praise_for(what.amount), middle - Vec{0, 58}, 28, faded(cream, opacity));
        label(canvas, fmt::format("+{}", what.amount * what.depth), middle, 56,
              faded(sun, opacity));
    } else if (what.kind == Kind::score) {
        label(canvas, fmt::format("+{}", what.amount * what.depth), at, 28, faded(sun, opacity));
    } else if (what.kind == Kind::hurt) {
        label(canvas, fmt::format("−{} s", shot.world.rules.penalty_frames / fps), at, 28,
              faded(coral, opacity));
    } else if (what.kind == Kind::wave) {
        label(canvas, fmt::format("Wave {}", what.depth), {lawn_box.w / 2, 30}, 28,
              faded(cream, opacity));
    } else if (what.kind == Kind::pickup) {
        label(canvas, gain_of(what.pickup, shot.world.rules), at, label_text, faded(leaf, opacity));
    }
}

std::string spelled_out(const Chain& chain) {
    return fmt::format("size {} × depth {} = {}", chain.removed, chain.depth, chain.points());
}

/// The chain that a bomb in the target cell would give, if it is on show and worth a mention.
const Chain* aimed_chain(const Shot& shot) {
    if (!shot.style.aiming || !can_drop(shot.world, target_cell(shot.world))) {
        return nullptr;
    }
    const Chain& chain = shot.match.aim().chain;
    return chain.points() > 1 ? &chain : nullptr;
}

/// How many things that the player has to see would be under a plate. Beds of puffballs and
/// daisies are easy to guess, and do not count.
int things_under(const World& world, Box plate) {
    const Box covered = Box::around(plate.centre(), {plate.w + cell * 0.6F, plate.h + cell * 0.6F});
    int count = 0;
    const auto look_at = [&](game::Point at) { count += covered.contains(centre_of(at)) ? 1 : 0; };
    look_at(target_cell(world));
    for (const Bomb& bomb : world.bombs) {
        look_at(cell_at(bomb.at()));
    }
    for (const Pest& pest : world.pests) {
        look_at(cell_at(pest.at()));
    }
    for_each_cell([&](game::Point at) {
        if (world.has_mark(at) && covered.contains(centre_of(at))) {
            count += 100; // It would rather cover everything else.
        }
        const Plot* const plot = world.plot_at[at];
        if (world.pickups[at] != Pickup::none ||
            (plot != nullptr && plot->grown && pops(plot->plant) &&
             plot->plant != Plant::puffball)) {
            look_at(at);
        }
    });
    return count;
}

/// The tag lies below the cell, or on whichever other side it hides least.
void draw_beside(const Shot& shot, game::Point at, std::string_view text, Color color) {
    const Tag tag{.text = text, .color = color, .size = label_text, .bounds = view};
    const Vec target = centre_of(at);
    const float aside = plate_of(shot.canvas, tag, target).w / 2 + cell * 0.65F;
    const Vec shift = std::ranges::min(
        {Vec{0, 41}, Vec{0, -54}, Vec{-aside, 0}, Vec{aside, 0}}, {}, [&](Vec side) {
            return things_under(shot.world, plate_of(shot.canvas, tag, target + side));
        });
    draw_tag(shot.canvas, tag, target + shift);
}

void point_out(const Shot& shot, game::Point at, std::string_view text, Color color) {
    draw_solid(shot.canvas,
               {.centre = centre_of(at), .radius = cell / 2, .color = color, .width = 10});
    draw_beside(shot, at, text, color);
}

/// A bomb bridges a gap only if its own fuse lasts until the chain comes.
void draw_gap(const Shot& shot, game::Point gap) {
    const int frames = std::max(shot.world.frames_left - shot.match.forecast().reached_at[gap], 0);
    const bool in_time = frames < shot.world.rules.fuse_frames;
    point_out(shot, gap,
              fmt::format("{} in {:.1f} s", in_time ? "Bomb here: chain" : "Chain here",
                          real(frames) / fps),
              in_time ? blend(leaf, cream, 0.4F) : sun);
}

} // namespace

void draw_headline(const Shot& shot) {
    if (!shot.playing() || !shot.style.headline) {
        return;
    }
    const World& world = shot.world;
    const Vec middle{lawn_box.w / 2, view.y / 2};
    const char* const doubt = std::ranges::count(world.pests, Creature::beetle, &Pest::kind) > 0
                                  ? ", or more with beetles"
                                  : "";
    if (const Forecast& future = shot.match.forecast(); future.points > 0) {
        const auto chains = std::ranges::count_if(
            future.chains, [](const Chain& chain) { return chain.removed > 0; });
        const std::string sum = chains == 1
                                    ? spelled_out(future.chain)
                                    : fmt::format("{} chains, {} in all", chains, future.points);
        label(shot.canvas, "Forecast: " + sum + doubt, middle, label_text, sun);
    } else if (const Chain* const chain = aimed_chain(shot)) {
        label(shot.canvas, "A bomb here: " + spelled_out(*chain) + doubt, middle, label_text,
              cream);
    }
    if (world.player.slowing) {
        const double gain = real(world.rules.slow_motion_speed) / real(world.rules.player_speed);
        label(shot.canvas,
              gain > 1 ? fmt::format("Slow motion: run {:.2g} times as far", gain) : "Slow motion",
              {lawn_box.w * 0.13F, middle.y}, label_text, plum);
    }
    if (world.bubble) {
        const float left = real(world.rules.bubble_frames - world.bubble->age) / fps;
        label(shot.canvas, fmt::format("Bubble: {:.1f} s left", left),
              {lawn_box.w * 0.82F, middle.y}, label_text, sky);
    }
}

void draw_labels(const Shot& shot) {
    const World& world = shot.world;
    const auto gap = shot.style.aiming && bombs_in_hand(world) > 0
                         ? nearest_gap(world, shot.match.forecast().reached_at, world.player.at(),
                                       shot.style.marks)
                         : std::nullopt;
    if (gap) {
        draw_gap(shot, *gap);
    }
    // The headline has the sum too, so it gives way to a gap's tag nearby.
    if (const Chain* const chain = aimed_chain(shot);
        chain != nullptr && !(gap && within(middle_of(*gap), world.player.at(), 5 * cell_size))) {
        draw_beside(shot, target_cell(world), sum_of(*chain), cream);
    }
    if (const auto missed = missed_gap(world)) {
        point_out(shot, *missed, "The chain broke here", coral);
    }
    for (const Chain& chain : shot.world.chains) {
        if (chain.points() <= 1) {
            continue;
        }
        const float size = chain.depth >= 30 ? 40 : chain.depth >= 10 ? 28 : label_text;
        label(shot.canvas, fmt::format("{} × {}", chain.removed, chain.depth),
              to_lawn(chain.at) - Vec{0, 30 + size}, size, cream);
    }
    for (const Match::Effect& effect : shot.match.effects()) {
        draw_words(shot, effect.what, shot.since(effect.born));
    }
}

} // namespace demo::field
