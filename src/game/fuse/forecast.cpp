#include "game/fuse/forecast.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/pests.hpp"
#include "game/fuse/player.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace game::fuse {
namespace {

/// Fills a bare world with the actors of another, and gives each timer the time that it had left.
class Copier {
public:
    Copier(const World& from, World& to) : from_{from}, to_{to} {}

    void copy() {
        to_.terrain = from_.terrain;
        to_.frames_left = from_.frames_left;
        to_.bombs_dropped = from_.bombs_dropped;
        to_.player.move(from_.player.at());
        to_.player.reach = from_.player.reach;
        to_.player.stock = from_.player.stock;
        to_.player.guard = 1; // Nothing counts this down, so the copy is never hurt.
        for (const Chain& chain : from_.chains) {
            chains_[&chain] = &to_.chains.emplace_back(chain);
        }
        std::ranges::for_each(from_.plots, [this](const Plot& plot) { copy(plot); });
        std::ranges::for_each(from_.bombs, [this](const Bomb& bomb) { copy(bomb); });
        std::ranges::for_each(from_.pests, [this](const Pest& pest) { copy(pest); });
        for (const auto& [turn, set_timer] : timers_) {
            set_timer();
        }
        for (Bomb& bomb : to_.bombs) {
            if (bomb.sliding()) {
                bomb.scope.run(slide(to_, bomb));
            }
        }
        if (from_.bubble) {
            to_.bubble = Bubble{from_.bubble->at, from_.bubble->age + 1};
        } else if (from_.frames_until(from_.player.bubble_cooldown) ==
                   from_.rules.bubble_cooldown_frames) {
            // It was blown in this very frame, and appears in the next.
            to_.bubble = Bubble{from_.player.at()};
        }
        if (to_.bubble) {
            to_.action.run(keep_bubble(to_));
        }
    }

private:
    void copy(const Plot& plot) {
        Plot& twin = to_.plant(cell_at(plot.at()), plot.plant, plot.way);
        twin.grown = plot.grown;
        if (plot.link.chain != nullptr) {
            twin.link = {chains_[plot.link.chain], plot.link.depth};
            timers_[plot.turn] = [&] { pop_after(to_, twin, from_.frames_until(plot.fuse)); };
        } else if (from_.loop.contains(plot.regrowth)) {
            timers_[plot.turn] = [&] {
                regrow_after(to_, twin, from_.frames_until(plot.regrowth));
            };
        }
        copy_hold(plot, twin);
    }

    void copy(const Bomb& bomb) {
        Bomb& twin = to_.bombs.emplace_back(to_, bomb.at());
        twin.number = bomb.number;
        twin.reach = bomb.reach;
        twin.link = {chains_[bomb.link.chain], bomb.link.depth};
        twin.kicked_to = bomb.kicked_to;
        timers_[bomb.turn] = [&] { explode_after(to_, twin, from_.frames_until(bomb.fuse)); };
        copy_hold(bomb, twin);
    }

    void copy(const Pest& pest) {
        if (pest.kind == Creature::beetle) {
            return;
        }
        Pest& twin = to_.pests.emplace_back(to_, pest.at());
        twin.kind = pest.kind;
        twin.resting = pest.resting;
        twin.waypoint = pest.waypoint;
        twin.meal = pest.meal != nullptr ? to_.plot_at[cell_at(pest.meal->at())] : nullptr;
        timers_[pest.turn] = [&] { wake(pest, twin); };
        copy_hold(pest, twin);
    }

    void wake(const Pest& pest, Pest& twin) {
        twin.life = twin.scope.run(behave(to_, twin));
        // A pest that has only just been sent has not yet begun to wait in its burrow.
        const int burrow = pest.age <= 1 ? from_.rules.burrow_frames - pest.age + 2 : 0;
        to_.loop.reschedule(twin.life,
                            updater::Frames{std::max(from_.frames_until(pest.life), burrow)});
    }

    static void copy_hold(const Actor& actor, Actor& twin) {
        twin.bubbled = actor.bubbled;
        if (twin.bubbled) {
            twin.scope.hold();
        }
    }

    const World& from_;
    World& to_;
    std::map<const Chain*, Chain*> chains_;
    /// By `Actor::turn`, so that the timers are set in their old order.
    std::map<int, std::function<void()>> timers_;
};

} // namespace

Forecast forecast(const World& world, std::optional<Point> extra_cell) {
    const bool drops = extra_cell && can_drop(world, *extra_cell);
    if (world.outcome != Outcome::playing || (!drops && !burning(world))) {
        return {};
    }
    updater::FrameSource display;
    updater::Updater loop{display};
    loop.start(fps);
    loop.pause();
    World future{loop, world.rules, 0, world.garden};
    Copier{world, future}.copy();
    Forecast result;
    future.listener = [&](const Happening& happening) {
        if (happening.kind == Happening::Kind::kick) {
            result.kicks.push_back(happening);
        }
    };
    if (drops) {
        future.action.defer([&] { drop_bomb(future, *extra_cell); });
    }
    future.action.add([&] { --future.frames_left; });
    do {
        loop.step();
    } while (future.frames_left > 0 && (burning(future) || future.action.held()));
    settle_all(future);

    result.chain = future.best_chain;
    result.chains = future.settled;
    result.points = future.score;
    result.reached_at = future.blasted;
    result.frames = loop.frame();
    if (drops) {
        const auto own =
            std::ranges::find(result.chains, future.bombs_dropped, &Chain::newest_bomb);
        result.chain = own != result.chains.end() ? *own : Chain{};
    }
    return result;
}

std::optional<Point> nearest_gap(const World& world, const Grid<int>& reached_at, Point to,
                                 bool marks_count) {
    const auto bed_at = [&](Point cell) {
        const Plot* const plot = world.plot_at[cell];
        return plot != nullptr && plot->grown && pops(plot->plant);
    };
    std::vector<Point> gaps;
    for_each_cell([&](Point cell) {
        if (reached_at[cell] > 0 && !bed_at(cell) && walkable(world.terrain, cell) &&
            std::ranges::count(world.bombs, middle_of(cell), &Bomb::at) == 0) {
            for_cells_within(middle_of(cell), world.player.reach, [&](Point other) {
                if (bed_at(other) && reached_at[other] == 0 &&
                    in_sight(world.terrain, cell, other)) {
                    gaps.push_back(cell);
                }
            });
        }
    });
    const auto best = std::ranges::min_element(gaps, {}, [&](Point cell) {
        const bool is_marked = marks_count && world.has_mark(cell);
        return std::pair{!is_marked, squared_distance(middle_of(cell), to)};
    });
    return best != gaps.end() ? std::optional{*best} : std::nullopt;
}

std::optional<Point> missed_gap(const World& world) {
    if (world.garden == nullptr || world.outcome == Outcome::won || burning(world) ||
        world.settled.empty() || world.settled.back().depth < 2) {
        return std::nullopt;
    }
    return nearest_gap(world, world.blasted, world.settled.back().at, true);
}

} // namespace game::fuse
