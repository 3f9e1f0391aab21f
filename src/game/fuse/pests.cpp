#include "game/fuse/pests.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/player.hpp"

#include <array>
#include <cstdlib>

namespace game::fuse {
namespace {

using namespace std::chrono_literals;
using updater::Frames;
using updater::Script;

/// Null if none is `wanted`.
template <class Item, class Wanted>
Item* nearest(std::list<Item>& items, Point to, Wanted wanted) {
    Item* best = nullptr;
    for (Item& item : items) {
        if (wanted(item) && (best == nullptr ||
                             squared_distance(item.at(), to) < squared_distance(best->at(), to))) {
            best = &item;
        }
    }
    return best;
}

/// Takes one step, and returns whether that brought it within touch.
bool approach(const World& world, Pest& pest, const Actor& target, int speed) {
    world.move(pest, toward(pest.at(), target.at(), speed));
    return within(pest.at(), target.at(), touch_reach);
}

Script live_as_snail(World& world, Pest& snail) {
    const auto edible = [](const Plot& plot) { return plot.grown && plot.link.chain == nullptr; };
    for (;;) {
        Plot* const meal = nearest(world.plots, snail.at(), edible);
        while (meal != nullptr && edible(*meal) && !approach(world, snail, *meal, snail_speed)) {
            co_await Frames{1};
        }
        co_await 1s;
        if (meal != nullptr && edible(*meal) && within(snail.at(), meal->at(), touch_reach)) {
            uproot(*meal);
            world.report({Happening::Kind::nibble, meal->at()});
        }
    }
}

Script live_as_beetle(World& world, Pest& beetle) {
    while (!approach(world, beetle, world.player, beetle_speed) || !hurt_player(world)) {
        co_await Frames{1};
    }
    erase(world.pests, beetle);
}

Script slide(World& world, Bomb& bomb, Point way) {
    const Point end = inside_fence(bomb.at() + way * (kick_cells * cell_size));
    while (bomb.at() != end) {
        world.move(bomb, toward(bomb.at(), end, kick_speed));
        co_await Frames{1};
    }
}

Script live_as_frog(World& world, Pest& frog) {
    for (;;) {
        Bomb* const bomb =
            nearest(world.bombs, frog.at(), [](const Bomb& any) { return !any.kicked; });
        if (bomb == nullptr && !within(frog.at(), world.player.at(), 4 * cell_size)) {
            approach(world, frog, world.player, frog_speed / 2);
        } else if (bomb != nullptr && approach(world, frog, *bomb, frog_speed)) {
            const Point gap = bomb->at() - frog.at();
            const Point way = std::abs(gap.x) >= std::abs(gap.y) ? Point{gap.x < 0 ? -1 : 1, 0}
                                                                 : Point{0, gap.y < 0 ? -1 : 1};
            bomb->kicked = true;
            bomb->scope.run(slide(world, *bomb, way));
            world.report({Happening::Kind::kick, bomb->at()});
            co_await 2s;
        }
        co_await Frames{1};
    }
}

Script live(World& world, Pest& pest) {
    co_await Frames{burrow_frames};
    constexpr std::array lives{&live_as_snail, &live_as_beetle, &live_as_frog};
    co_await lives.at(static_cast<std::size_t>(pest.kind))(world, pest);
}

Point cell_away_from_player(World& world) {
    for (;;) {
        const Point cell{world.random.below(grid.x), world.random.below(grid.y)};
        if (!within(middle_of(cell), world.player.at(), 6 * cell_size)) {
            return cell;
        }
    }
}

} // namespace

void spawn_pest(World& world, Pest::Kind kind, Point cell) {
    Pest& pest = world.pests.emplace_back(world.action, middle_of(cell));
    pest.kind = kind;
    pest.scope.add([&pest] { ++pest.age; });
    pest.scope.run(live(world, pest));
}

Script send_waves(World& world) {
    constexpr std::array kinds{Pest::Kind::snail, Pest::Kind::beetle, Pest::Kind::frog};
    co_await 5s;
    for (std::size_t sent = 0;;) {
        world.report({Happening::Kind::wave, {}, ++world.wave});
        for (int i = 0; i <= world.wave && world.pests.size() < max_pests; ++i) {
            spawn_pest(world, kinds[sent++ % kinds.size()], cell_away_from_player(world));
            co_await 300ms;
        }
        co_await 10s;
    }
}

} // namespace game::fuse
