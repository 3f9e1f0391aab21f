#include "game/fuse/pests.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/player.hpp"

#include <array>
#include <cstdlib>
#include <utility>

namespace game::fuse {
namespace {

using std::chrono::milliseconds;
using updater::Frames;
using updater::Script;

/// Returns null if no item is `wanted`.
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
    const Point cell = cell_at(pest.at());
    if (!world.rules.habits.find_paths || cell == cell_at(target.at())) {
        pest.waypoint = target.at();
    } else if (pest.at() == pest.waypoint && pest.cut_off_from != cell_at(target.at())) {
        pest.waypoint = middle_of(next_cell(world.terrain, cell, cell_at(target.at())));
        pest.cut_off_from =
            pest.at() == pest.waypoint ? std::optional{cell_at(target.at())} : std::nullopt;
    }
    pest.move(toward(pest.at(), pest.waypoint, speed));
    return within(pest.at(), target.at(), world.rules.touch_reach);
}

Script live_as_snail(World& world, Pest& snail) {
    const auto edible = [&world](const Plot& plot) {
        return plot.grown && plot.link.chain == nullptr &&
               (!world.rules.habits.snails_eat_only_daisies || plot.plant == Plant::daisy);
    };
    const auto has_meal = [&] { return snail.meal != nullptr && edible(*snail.meal); };
    for (;;) {
        if (!snail.resting) {
            if (snail.meal == nullptr) {
                snail.meal = nearest(world.plots, snail.at(), edible);
            }
            while (has_meal() && !approach(world, snail, *snail.meal, world.rules.snail_speed)) {
                co_await Frames{1};
            }
            snail.resting = true;
            co_await milliseconds{world.rules.snail_chew_ms};
        }
        if (has_meal() && within(snail.at(), snail.meal->at(), world.rules.touch_reach)) {
            uproot(world, *snail.meal);
            world.report({Happening::Kind::nibble, snail.meal->at()});
        }
        snail.resting = false;
        snail.meal = nullptr;
    }
}

Script live_as_beetle(World& world, Pest& beetle) {
    for (;;) {
        if (approach(world, beetle, world.player, world.rules.beetle_speed) && hurt_player(world)) {
            ++world.times_bitten;
            if (world.rules.habits.beetles_leave_after_a_bite) {
                break;
            }
        }
        co_await Frames{1};
    }
    erase(world.pests, beetle);
}

void kick(World& world, Bomb& bomb, Point way) {
    bomb.kicked_to =
        middle_of(end_of_line(world.terrain, cell_at(bomb.at()), way, world.rules.kick_cells));
    bomb.scope.run(slide(world, bomb));
    world.report({.kind = Happening::Kind::kick, .at = bomb.at(), .to = *bomb.kicked_to});
}

Script live_as_frog(World& world, Pest& frog) {
    const Rules& rules = world.rules;
    if (std::exchange(frog.resting, false)) {
        co_await Frames{1};
    }
    for (;;) {
        Bomb* const bomb =
            nearest(world.bombs, frog.at(), [](const Bomb& any) { return !any.kicked_to; });
        if (bomb == nullptr && !within(frog.at(), world.player.at(), rules.frog_stroll_reach)) {
            approach(world, frog, world.player, rules.frog_stroll_speed);
        } else if (bomb != nullptr && approach(world, frog, *bomb, rules.frog_speed)) {
            const Point gap = bomb->at() - frog.at();
            kick(world, *bomb,
                 std::abs(gap.x) >= std::abs(gap.y) ? Point{gap.x < 0 ? -1 : 1, 0}
                                                    : Point{0, gap.y < 0 ? -1 : 1});
            frog.resting = true;
            co_await milliseconds{rules.frog_rest_ms};
            frog.resting = false;
        }
        co_await Frames{1};
    }
}

/// It stays where it is, and kicks any bomb that comes to rest beside it straight away from itself.
Script sit_on_lily_pad(World& world, const Pest& frog) {
    for (;;) {
        for (Bomb& bomb : world.bombs) {
            const Point cell = cell_at(bomb.at());
            const Point way = cell - cell_at(frog.at());
            if (!bomb.sliding() && squared_distance(way, {}) == 1 &&
                end_of_line(world.terrain, cell, way) != cell) {
                kick(world, bomb, way);
            }
        }
        co_await Frames{1};
    }
}

Script live(World& world, Pest& pest) {
    co_await Frames{world.rules.burrow_frames};
    co_await behave(world, pest);
}

Point cell_away_from_player(World& world) {
    for (;;) {
        const Point cell{world.random.below(grid.x), world.random.below(grid.y)};
        if (!within(middle_of(cell), world.player.at(), world.rules.spawn_clearance)) {
            return cell;
        }
    }
}

} // namespace

void spawn_pest(World& world, Creature kind, Point cell) {
    Pest& pest = world.pests.emplace_back(world, middle_of(cell));
    pest.kind = kind;
    pest.turn = ++world.turns;
    pest.scope.add([&pest] { ++pest.age; });
    if (world.rules.habits.burrow) {
        pest.life = pest.scope.run(live(world, pest));
    } else {
        pest.age = world.rules.burrow_frames;
        pest.life = pest.scope.run(behave(world, pest));
    }
}

Script send_waves(World& world) {
    const Rules& rules = world.rules;
    co_await milliseconds{rules.first_wave_ms};
    for (std::size_t sent = 0;;) {
        const int size = rules.pests_in_first_wave + world.wave * rules.more_pests_each_wave;
        world.report({Happening::Kind::wave, {}, ++world.wave});
        for (int i = 0; i < size && std::ssize(world.pests) < rules.max_pests; ++i) {
            spawn_pest(world, rules.pest_order[sent++ % rules.pest_order.size()],
                       cell_away_from_player(world));
            co_await milliseconds{rules.between_pests_ms};
        }
        co_await milliseconds{rules.between_waves_ms};
    }
}

bool is_friend(const World& world, const Pest& pest) {
    return world.rules.habits.frogs_are_friends && pest.kind == Creature::frog;
}

Script behave(World& world, Pest& pest) {
    constexpr std::array lives{&live_as_snail, &live_as_beetle, &live_as_frog};
    return is_friend(world, pest) ? sit_on_lily_pad(world, pest)
                                  : lives.at(static_cast<std::size_t>(pest.kind))(world, pest);
}

Script slide(const World& world, Bomb& bomb) {
    for (;;) {
        bomb.move(toward(bomb.at(), *bomb.kicked_to, world.rules.kick_speed));
        if (!bomb.sliding()) {
            co_return;
        }
        co_await Frames{1};
    }
}

} // namespace game::fuse
