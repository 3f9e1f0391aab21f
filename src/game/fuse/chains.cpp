#include "game/fuse/chains.hpp"

#include "game/fuse/hints.hpp"
#include "game/fuse/pests.hpp"
#include "game/fuse/player.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace game::fuse {
namespace {

using updater::Frames;

/// All that lies within `reach` of the line from `at` to `to`, and is not behind a hedge. The line
/// is a single point for everything but a snapdragon's shot.
struct Blast {
    Point at;
    int reach;
    Point to = at;

    bool hits(const World& world, Point position) const {
        const Point nearest{std::clamp(position.x, std::min(at.x, to.x), std::max(at.x, to.x)),
                            std::clamp(position.y, std::min(at.y, to.y), std::max(at.y, to.y))};
        return within(position, nearest, reach) &&
               in_sight(world.terrain, cell_at(nearest), cell_at(position));
    }
};

/// What a plant does once it has been lit.
struct Pop {
    int after_frames;
    Blast blast;
};

Pop pop_of(const World& world, const Plot& plot) {
    const Rules& rules = world.rules;
    switch (plot.plant) {
    case Plant::puffball:
        return {rules.link_frames, {plot.at(), rules.puffball_reach}};
    case Plant::snapdragon: {
        const Point end = end_of_line(world.terrain, cell_at(plot.at()), plot.way);
        return {rules.link_frames, {plot.at(), cell_size / 2, middle_of(end)}};
    }
    case Plant::gourd:
        return {rules.garden.gourd_frames, {plot.at(), rules.garden.gourd_reach}};
    case Plant::none:
    case Plant::daisy:
        break;
    }
    throw std::logic_error{"a plant that does not pop was lit"};
}

Link light(Link from) {
    ++from.chain->burning;
    return {from.chain, from.depth + 1};
}

void hit_plant(World& world, Plot& plot, Link link) {
    ++link.chain->removed;
    if (pops(plot.plant)) {
        plot.link = light(link);
        pop_after(world, plot, pop_of(world, plot).after_frames);
    } else {
        uproot(world, plot);
        world.report({Happening::Kind::petals, plot.at()});
    }
}

void hit_plants(World& world, const Blast& blast, Link link) {
    for_cells_within(blast.at, blast.reach + distance(blast.at, blast.to), [&](Point cell) {
        if (!blast.hits(world, middle_of(cell))) {
            return;
        }
        world.blasted[cell] = std::max(world.blasted[cell], world.frames_left);
        Plot* const plot = world.plot_at[cell];
        if (plot != nullptr && plot->grown && plot->link.chain == nullptr) {
            hit_plant(world, *plot, link);
        }
    });
}

void hit_bombs(World& world, const Blast& blast, Link link) {
    for (Bomb& bomb : world.bombs) {
        if (bomb.link.chain == nullptr && blast.hits(world, bomb.at())) {
            bomb.link = light(link);
            world.loop.reschedule(bomb.fuse, Frames{world.rules.link_frames});
        }
    }
}

void hit_pests(World& world, const Blast& blast, Link link) {
    world.pests.remove_if([&](const Pest& pest) {
        const bool hit = !is_friend(world, pest) && blast.hits(world, pest.at());
        if (hit) {
            link.chain->removed += world.rules.pest_worth;
            world.report({Happening::Kind::squash, pest.at()});
        }
        return hit;
    });
}

void stop_for_a_moment(World& world) {
    world.action.hold();
    world.round.after(Frames{world.rules.hit_stop_frames}, &updater::Scope::release, &world.action);
}

void settle(World& world, const Chain& chain) {
    world.score += chain.points();
    world.player.meter = std::min(
        world.player.meter + chain.removed * world.rules.meter_per_removed, world.rules.full_meter);
    if (chain.points() > world.best_chain.points()) {
        world.best_chain = chain;
    }
    if (chain.points() > 0) {
        world.report({Happening::Kind::score, chain.at, chain.depth, chain.removed});
    }
    world.settled.push_back(chain);
    erase(world.chains, chain);
}

void go_off(World& world, const Blast& blast, Link link) {
    hit_plants(world, blast, link);
    hit_bombs(world, blast, link);
    hit_pests(world, blast, link);

    Chain& chain = *link.chain;
    chain.at = blast.at;
    if (link.depth > chain.depth) {
        chain.depth = link.depth;
        if (chain.depth % world.rules.hit_stop_depth == 0) {
            stop_for_a_moment(world);
            world.report({Happening::Kind::hit_stop, blast.at, chain.depth});
        }
    }
    if (--chain.burning == 0) {
        settle(world, chain);
    }
}

void pop(World& world, Plot& plot) {
    const Link link = std::exchange(plot.link, {});
    const Blast blast = pop_of(world, plot).blast;
    uproot(world, plot);
    world.report({Happening::Kind::pop, blast.at, link.depth, blast.reach, plot.plant, blast.to});
    go_off(world, blast, link);
}

void explode(World& world, const Bomb& bomb) {
    const Blast blast{bomb.at(), bomb.reach};
    const Link link =
        bomb.link.chain != nullptr ? bomb.link : light({&world.chains.emplace_back()});
    link.chain->newest_bomb = std::max(link.chain->newest_bomb, bomb.number);
    erase(world.bombs, bomb);
    world.report({Happening::Kind::blast, blast.at, link.depth, blast.reach});
    cue_hint(world, Hint::Cue::blast);
    if (blast.hits(world, world.player.at())) {
        hurt_player(world);
    }
    go_off(world, blast, link);
}

} // namespace

void uproot(World& world, Plot& plot) {
    plot.grown = false;
    if (world.rules.regrow_frames > 0) {
        regrow_after(world, plot, world.rules.regrow_frames);
    }
}

void regrow_after(World& world, Plot& plot, int frames) {
    plot.turn = ++world.turns;
    plot.regrowth = plot.scope.after(Frames{frames}, [&plot] { plot.grown = true; });
}

void pop_after(World& world, Plot& plot, int frames) {
    plot.turn = ++world.turns;
    plot.fuse = plot.scope.after(Frames{frames}, [&world, &plot] { pop(world, plot); });
}

void explode_after(World& world, Bomb& bomb, int frames) {
    bomb.turn = ++world.turns;
    bomb.fuse = bomb.scope.after(Frames{frames}, [&world, &bomb] { explode(world, bomb); });
}

int bombs_in_hand(const World& world) {
    const int allowed = world.rules.max_bombs - static_cast<int>(world.bombs.size());
    return std::min(allowed, world.player.stock.value_or(allowed));
}

bool can_drop(const World& world, Point cell) {
    return bombs_in_hand(world) > 0 &&
           std::ranges::count(world.bombs, middle_of(cell), &Bomb::at) == 0;
}

void drop_bomb(World& world, Point cell) {
    if (!can_drop(world, cell)) {
        return;
    }
    if (world.player.stock) {
        --*world.player.stock;
    }
    Bomb& bomb = world.bombs.emplace_back(world, middle_of(cell));
    bomb.number = ++world.bombs_dropped;
    bomb.reach = world.player.reach;
    explode_after(world, bomb, world.rules.fuse_frames);
    world.report({Happening::Kind::drop, bomb.at()});
    cue_hint(world, Hint::Cue::drop);
}

bool burning(const World& world) {
    return !world.bombs.empty() || !world.chains.empty();
}

void settle_all(World& world) {
    while (!world.chains.empty()) {
        settle(world, world.chains.front());
    }
}

} // namespace game::fuse
