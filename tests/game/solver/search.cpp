#include "game/solver/search.hpp"

#include "game/fuse/chains.hpp"

#include <cmath>
#include <utility>

namespace solver {

using namespace game::fuse;
using game::Point;

namespace {

using Kind = Condition::Kind;

constexpr std::size_t longest_plan = 12;
constexpr int tries_per_cooling = 2500;
constexpr double hottest = 0.12;
constexpr int slip_frames = 6;
constexpr int sturdy_tries = 20;

/// From 0 to 1. A broken limit counts for less the further it is broken.
double nearness(const World& world, Condition condition, Standing now) {
    if (now.met) {
        return 1;
    }
    if (condition.kind == Kind::chains) {
        return 0.8 * standing(world, {Kind::chain, 1}).value /
               static_cast<double>(world.plots.size());
    }
    return 0.8 * (std::min(now.value, now.target) + 1) / (std::max(now.value, now.target) + 1);
}

std::vector<Point> frontier(const World& world, const Routes& routes) {
    std::vector<Point> cells;
    for (const Point cell : routes.cells()) {
        bool useful = false;
        for_cells_within(middle_of(cell), world.player.reach, [&](Point near) {
            const Plot* const plot = world.plot_at[near];
            useful = useful || (plot != nullptr && plot->grown && pops(plot->plant));
        });
        if (useful && (world.blasted[cell] > 0 || world.bombs_dropped == 0)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void judge_attempt(const World& world, Attempt& attempt) {
    double goal = 1;
    for (const Condition condition : world.garden->goal) {
        goal *=
            nearness(world, condition, attempt.standings.emplace_back(standing(world, condition)));
    }
    double stars = 0;
    for (const Condition condition : world.garden->stars) {
        stars +=
            nearness(world, condition, attempt.standings.emplace_back(standing(world, condition)));
    }
    attempt.stars = stars_won(world);
    const double pickups = standing(world, {Kind::pickups}).value;
    const auto steps = static_cast<double>(attempt.plan.size());
    attempt.merit = goal * (2 + stars) + 0.05 * pickups - 0.003 * steps -
                    0.00001 * world.frames_played - 0.01 * world.times_hurt;
}

} // namespace

Search::Search(const Garden& garden, Pace pace, std::uint32_t seed)
    : garden_{garden}, pace_{pace}, routes_{garden}, random_{seed} {
    for (const Point cell : routes_.cells()) {
        const auto has_frog = [&](Point way) {
            return on_grid(cell + way) && garden.tiles[cell + way].creature == Creature::frog;
        };
        const Tile& tile = garden.tiles[cell];
        if (tile.mark || tile.pickup != Pickup::none || std::ranges::any_of(directions, has_frog)) {
            landmarks_.push_back(cell);
        }
    }
}

Attempt Search::play(Plan plan) const {
    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, garden_};
    const World& world = round.world();
    Attempt attempt{std::move(plan)};
    Hands hands{round, routes_, attempt.plan, pace_};
    const auto goal_met = [&] {
        return std::ranges::all_of(garden_.goal,
                                   [&](Condition goal) { return standing(world, goal).met; });
    };
    loop.pause();
    while (!round.over() && (!hands.finished() || burning(world) || goal_met())) {
        hands.play();
        loop.step();
    }
    // Steps that the round ended too soon for would only be in the way.
    attempt.plan.resize(hands.steps_done());
    judge_attempt(world, attempt);
    attempt.frontier = frontier(world, routes_);
    attempt.input = round.input().record();
    return attempt;
}

double Search::sturdiness(const Plan& plan, int tries) const {
    int wins = 0;
    for (int count = 0; count < tries; ++count) {
        game::Random random{static_cast<std::uint32_t>(count)};
        Plan slipped = plan;
        for (Step& step : slipped) {
            step.wait_frames += step.press ? random.between(-slip_frames, slip_frames) : 0;
        }
        wins += play(slipped).stars == max_stars ? 1 : 0;
    }
    return static_cast<double>(wins) / tries;
}

Step Search::any_step(const Attempt& attempt) {
    const int choice = random_.below(3);
    const std::vector<Point>& likely = choice == 0 ? landmarks_ : attempt.frontier;
    Step step{random_.pick(choice == 2 || likely.empty() ? routes_.cells() : likely)};
    step.slow = garden_.has_slow && random_.below(3) == 0;
    step.wait_frames = random_.below(2) == 0 ? 0 : random_.below(4 * fps);
    if (garden_.tiles[step.cell].pickup == Pickup::none && random_.below(5) != 0) {
        step.press = garden_.has_bubble && random_.below(5) == 0 ? Button::bubble : Button::bomb;
    }
    return step;
}

Plan Search::vary(const Attempt& attempt) {
    Plan plan = attempt.plan;
    do {
        const int size = static_cast<int>(plan.size());
        const int change = plan.empty() ? 0 : random_.below(10);
        const auto step = plan.begin() + (plan.empty() ? 0 : random_.below(size));
        if (change == 0) {
            plan.push_back(any_step(attempt));
        } else if (change == 1) {
            plan.insert(step, any_step(attempt));
        } else if (change == 2) {
            plan.erase(step);
        } else if (change == 3) {
            *step = any_step(attempt);
        } else if (change == 4) {
            std::swap(*step, random_.pick(plan));
        } else if (change == 5) {
            step->slow = garden_.has_slow && !step->slow;
        } else if (change == 6 && garden_.has_bubble) {
            plan.insert(step + 1, {.cell = step->cell, .press = Button::bubble});
        } else if (change == 7) {
            step->wait_frames = std::max(step->wait_frames + random_.between(-fps, fps), 0);
        } else if (const Point next = step->cell + random_.pick(eight_ways);
                   std::ranges::count(routes_.cells(), next) > 0) {
            step->cell = next;
        }
    } while (random_.below(3) == 0);
    plan.resize(std::min(plan.size(), longest_plan));
    return plan;
}

Plan Search::tidy(Plan plan) const {
    const auto adopt = [&](const Plan& simpler) {
        const bool good =
            play(simpler).stars == max_stars && sturdiness(simpler, sturdy_tries) >= 1;
        plan = good ? simpler : plan;
        return good;
    };
    for (std::size_t index = plan.size(); index-- > 0;) {
        Plan simpler = plan;
        simpler.erase(simpler.begin() + static_cast<std::ptrdiff_t>(index));
        if (adopt(simpler)) {
            continue;
        }
        simpler = plan;
        simpler[index].slow = false;
        adopt(simpler);
        for (bool shorter = true; shorter && plan[index].wait_frames > 0;) {
            simpler = plan;
            simpler[index].wait_frames /= 2;
            shorter = adopt(simpler);
        }
    }
    return plan;
}

Attempt Search::run(int tries, const Plan& first) {
    Attempt best = play(first);
    Attempt current = best;
    for (int count = 0; count < tries; ++count) {
        const int phase = count % tries_per_cooling;
        if (phase == 0) {
            current = count / tries_per_cooling % 2 == 0 ? best : play({});
        }
        Attempt next = play(vary(current));
        if (next.stars == max_stars) {
            const double sturdy = sturdiness(next.plan, sturdy_tries);
            if (pace_.frames_to_aim == 0) {
                return next;
            }
            if (sturdy >= 1) {
                return play(tidy(next.plan));
            }
            next.merit += sturdy;
        }
        if (next.merit > best.merit) {
            best = next;
        }
        const double heat = hottest * (tries_per_cooling - phase) / tries_per_cooling;
        if (std::exp((next.merit - current.merit) / heat) * 1000 > random_.below(1000)) {
            current = std::move(next);
        }
    }
    return best;
}

} // namespace solver
