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

constexpr float loud_text = 28;

constexpr Vec in_sky(float across) {
    return {lawn_box.w * across, view.y / 2};
}

/// Puts each label in the nearest place where it covers no other, and nothing that is aimed at.
class Labels {
public:
    explicit Labels(const Shot& shot) : canvas_{shot.canvas} {
        const World& world = shot.world;
        const auto keep_in_sight = [&](const Actor& actor) {
            taken_.push_back(Box::around(shot.place(actor) - Vec{0, 6}, {60, 64}));
        };
        keep_in_sight(world.player);
        std::ranges::for_each(world.bombs, keep_in_sight);
        std::ranges::for_each(world.pests, keep_in_sight);
        for_each_cell([&](game::Point at) {
            if ((world.plot_at[at] != nullptr && world.plot_at[at]->grown) ||
                world.pickups[at] != Pickup::none || (shot.style.marks && world.has_mark(at)) ||
                at == target_cell(world)) {
                taken_.push_back(Box::around(centre_of(at), {cell, cell}));
            }
        });
    }

    /// Returns the label's point that is nearest to `at`. One that has no room is left out.
    Vec write(std::string_view text, Vec at, Color color, float size = 20) {
        if (text.empty()) {
            return at;
        }
        const Tag tag{.text = text, .color = color, .size = size, .bounds = view};
        const Box wanted = plate_of(canvas_, tag, at);
        std::optional<Box> best;
        const auto cost = [&](Box plate) {
            return norm(plate.nearest(at) - at) + norm(plate.centre() - at) / 4;
        };
        for (int row = 0; row <= 2 * grid.y; ++row) {
            for (int column = 0; column <= 2 * grid.x; ++column) {
                const Vec centre = in_sky(0) + to_vec({column, row}) * (cell / 2);
                const Box plate = Box::around(centre, {wanted.w, wanted.h});
                if (plate.x >= view.x && plate.right() <= view.right() &&
                    (!best || cost(plate) < cost(*best)) && is_free(plate)) {
                    best = plate;
                }
            }
        }
        if (!best) {
            return at;
        }
        taken_.push_back(*best);
        draw_tag(canvas_, tag, best->centre());
        return best->nearest(at);
    }

    /// Dots lead from the label to its cell, since it may have had to go far.
    void point_at(game::Point target, std::string_view text, Color color) {
        const Vec at = centre_of(target);
        taken_.push_back(Box::around(at, {cell + 4, cell}));
        const Vec line = write(text, at, color) - at;
        const float dots = norm(line) / 11;
        for (int step = 1; real(step) < dots; ++step) {
            const Vec dot = at + line * (real(step) / dots);
            if (is_free(Box::around(dot, {}))) {
                canvas_.sprite("bead", dot, 9, {.tint = color});
            }
        }
    }

    void ring(game::Point gap, std::string_view text, Color color) {
        draw_solid(canvas_,
                   {.centre = centre_of(gap), .radius = cell / 2, .color = color, .width = 10});
        point_at(gap, text, color);
    }

private:
    bool is_free(Box box) const {
        return std::ranges::none_of(taken_, [&](Box other) { return other.overlaps(box); });
    }

    Canvas& canvas_;
    std::vector<Box> taken_;
};

std::string gain_of(Pickup pickup, const Rules& rules) {
    if (pickup == Pickup::time) {
        return fmt::format("+{} s", rules.garden.pickup_frames / fps);
    }
    return pickup == Pickup::bomb ? "+1 bomb" : "Wider blasts";
}

std::string_view praise_for(int removed) {
    return removed >= 120  ? "Enormous! "
           : removed >= 70 ? "Glorious! "
           : removed >= 40 ? "Splendid! "
                           : "";
}

void write_news(Labels& labels, const Shot& shot, const Match::Effect& effect) {
    const Happening& what = effect.what;
    const auto say = [&](std::string_view text, Vec at, Color color) {
        labels.write(text, at, faded(color, (Match::effect_frames - shot.since(effect.born)) / 25),
                     loud_text);
    };
    const Vec at = to_lawn(what.at);
    if (what.kind == Kind::score) {
        const std::string_view praise = shot.celebrates() ? praise_for(what.amount) : "";
        say(fmt::format("{}+{}", praise, what.amount * what.depth), at, sun);
    } else if (what.kind == Kind::hurt) {
        say(fmt::format("−{} s", shot.world.rules.penalty_frames / fps), at, coral);
    } else if (what.kind == Kind::wave) {
        say(fmt::format("Wave {}", what.depth), in_sky(0.5F), cream);
    } else if (what.kind == Kind::pickup) {
        say(gain_of(what.pickup, shot.world.rules), at, leaf);
    }
}

/// A bomb bridges a gap only if its own fuse lasts until the chain comes.
void write_gap(Labels& labels, const Shot& shot, game::Point gap) {
    const int frames = std::max(shot.world.frames_left - shot.match.forecast().reached_at[gap], 0);
    const bool in_time = frames < shot.world.rules.fuse_frames;
    labels.ring(
        gap, fmt::format("{} the gap: {:.1f} s", in_time ? "Bomb" : "Chain at", real(frames) / fps),
        in_time ? blend(leaf, cream, 0.4F) : sun);
}

std::string spelled_out(const Chain& chain) {
    return fmt::format("size {} × depth {} = {}", chain.removed, chain.depth, chain.points());
}

/// The chain that a bomb in the target cell would give, if it is on show and worth a mention.
const Chain* aimed_chain(const Shot& shot) {
    const bool aims = shot.style.aiming && can_drop(shot.world, target_cell(shot.world));
    return aims && shot.match.aim().chain.points() > 1 ? &shot.match.aim().chain : nullptr;
}

/// The line in the sky says what is forecast, and what the powers are doing.
void write_headline(Labels& labels, const Shot& shot) {
    const World& world = shot.world;
    if (const Forecast& future = shot.match.forecast(); future.points > 0) {
        const auto chains = std::ranges::count_if(
            future.chains, [](const Chain& chain) { return chain.removed > 0; });
        const std::string sum = chains == 1
                                    ? spelled_out(future.chain)
                                    : fmt::format("{} chains, {} in all", chains, future.points);
        const bool beetles = std::ranges::count(world.pests, Creature::beetle, &Pest::kind) > 0;
        labels.write("Forecast: " + sum + (beetles ? ", or more with beetles" : ""), in_sky(0.5F),
                     sun);
    } else if (const Chain* const aim = aimed_chain(shot)) {
        labels.write("A bomb here: " + spelled_out(*aim), in_sky(0.5F), cream);
    }
    if (world.player.slowing) {
        const double gain = real(world.rules.slow_motion_speed) / real(world.rules.player_speed);
        labels.write(gain > 1 ? fmt::format("Slow motion: run {:.2g} times as far", gain)
                              : "Slow motion",
                     in_sky(0.13F), plum);
    }
    if (world.bubble) {
        const float left = real(world.rules.bubble_frames - world.bubble->age) / fps;
        labels.write(fmt::format("Bubble: {:.1f} s left", left), in_sky(0.82F), sky);
    }
}

} // namespace

/// Those that stay longest choose their places first, so that the others do not push them about.
void draw_labels(const Shot& shot) {
    const World& world = shot.world;
    Labels labels{shot};
    labels.write(shot.style.status, in_sky(1), cream);
    if (shot.playing() && shot.style.headline) {
        write_headline(labels, shot);
    }
    if (const auto missed = missed_gap(world)) {
        labels.ring(*missed, "Chain broke at the gap", coral);
    } else if (shot.style.aiming && bombs_in_hand(world) > 0) {
        if (const auto gap = nearest_gap(world, shot.match.forecast().reached_at, world.player.at(),
                                         shot.style.marks)) {
            write_gap(labels, shot, *gap);
        }
    }
    labels.write(shot.style.remark, shot.place(world.player), sun, loud_text);
    for (const Match::Effect& effect : shot.match.effects()) {
        write_news(labels, shot, effect);
    }
    if (const Chain* const aim = aimed_chain(shot)) {
        labels.point_at(target_cell(world),
                        fmt::format("{} × {} = {}", aim->removed, aim->depth, aim->points()),
                        cream);
    }
}

} // namespace demo::field
