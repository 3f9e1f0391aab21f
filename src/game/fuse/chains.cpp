#include "game/fuse/chains.hpp"

#include "game/fuse/player.hpp"

#include <algorithm>

namespace game::fuse {
namespace {

using Kind = Happening::Kind;
using updater::Frames;

void pop(World& world, Plot& puffball);

Link light(Link from) {
    ++from.chain->burning;
    return {from.chain, from.depth + 1};
}

void hit_flowers(World& world, Point at, int reach, Link link) {
    for_cells_within(at, reach, [&](Point cell) {
        Plot* const plot = world.plot_at[cell];
        if (plot == nullptr || !plot->grown || plot->link.chain != nullptr) {
            return;
        }
        ++link.chain->removed;
        if (plot->plant == Plant::puffball) {
            plot->link = light(link);
            plot->scope.after(Frames{link_frames}, [&world, plot] { pop(world, *plot); });
        } else {
            uproot(*plot);
            world.report({Kind::petals, plot->at()});
        }
    });
}

void hit_bombs(World& world, Point at, int reach, Link link) {
    for (Bomb& bomb : world.bombs) {
        if (bomb.link.chain == nullptr && within(bomb.at(), at, reach)) {
            bomb.link = light(link);
            world.loop.reschedule(bomb.fuse, Frames{link_frames});
        }
    }
}

void hit_pests(World& world, Point at, int reach, Link link) {
    world.pests.remove_if([&](const Pest& pest) {
        const bool hit = within(pest.at(), at, reach);
        if (hit) {
            link.chain->removed += pest_worth;
            world.report({Kind::squash, pest.at()});
        }
        return hit;
    });
}

void stop_for_a_moment(World& world) {
    world.action.hold();
    world.round.after(Frames{hit_stop_frames}, &updater::Scope::release, &world.action);
}

void go_off(World& world, Point at, int reach, Link link) {
    hit_flowers(world, at, reach, link);
    hit_bombs(world, at, reach, link);
    hit_pests(world, at, reach, link);

    Chain& chain = *link.chain;
    chain.at = at;
    if (link.depth > chain.depth) {
        chain.depth = link.depth;
        if (chain.depth % hit_stop_depth == 0) {
            stop_for_a_moment(world);
            world.report({Kind::hit_stop, at, chain.depth});
        }
    }
    if (--chain.burning == 0) {
        settle(world, chain);
    }
}

void pop(World& world, Plot& puffball) {
    const Link link = std::exchange(puffball.link, {});
    uproot(puffball);
    world.report({Kind::pop, puffball.at(), link.depth});
    go_off(world, puffball.at(), puffball_reach, link);
}

void explode(World& world, const Bomb& bomb) {
    const Point at = bomb.at();
    const Link link =
        bomb.link.chain != nullptr ? bomb.link : light({&world.chains.emplace_back()});
    erase(world.bombs, bomb);
    world.report({Kind::blast, at, link.depth});
    if (within(world.player.at(), at, bomb_reach)) {
        hurt_player(world);
    }
    go_off(world, at, bomb_reach, link);
}

} // namespace

void plant_beds(World& world) {
    const Grid<Plant> plants = lay_out_beds(world.random);
    for_each_cell([&](Point cell) {
        if (plants[cell] != Plant::none) {
            world.plot_at[cell] = &world.plots.emplace_back(world.action, middle_of(cell));
            world.plot_at[cell]->plant = plants[cell];
        }
    });
}

void uproot(Plot& plot) {
    plot.grown = false;
    plot.regrowth = plot.scope.after(Frames{regrow_frames}, [&plot] { plot.grown = true; });
}

void drop_bomb(World& world, Point cell) {
    const Point at = middle_of(cell);
    if (world.bombs.size() >= max_bombs || std::ranges::count(world.bombs, at, &Bomb::at) > 0) {
        return;
    }
    Bomb& bomb = world.bombs.emplace_back(world.action, at);
    bomb.fuse = bomb.scope.after(Frames{fuse_frames}, [&world, &bomb] { explode(world, bomb); });
    world.report({Kind::drop, at});
}

void settle(World& world, const Chain& chain) {
    world.score += chain.points();
    world.player.meter =
        std::min(world.player.meter + chain.removed * meter_per_removed, full_meter);
    if (chain.points() > world.best_chain.points()) {
        world.best_chain = chain;
    }
    if (chain.points() > 0) {
        world.report({Kind::score, chain.at, chain.depth, chain.removed});
    }
    erase(world.chains, chain);
}

} // namespace game::fuse
