#include "game/fuse/daily.hpp"

#include "game/fuse/estimate.hpp"

#include <vector>

namespace game::fuse {
namespace {

constexpr int daily_seconds = 45;
constexpr int daily_bombs = 6;
constexpr int pond_tries = 40;
constexpr int hedge_tries = 12;

/// Whether every cell that can be walked on can be walked to.
bool all_joined(const Terrain& terrain) {
    const Grid<int> steps = steps_to(terrain, starting_cell);
    bool joined = true;
    for_each_cell([&](Point cell) {
        joined = joined && (!walkable(terrain, cell) || steps[cell] != unreachable);
    });
    return joined;
}

/// Covers a patch at random, unless it would bury a plant or the start, or cut a cell off.
void try_patch(Terrain& terrain, const Grid<Plant>& plants, Random& random, Ground ground,
               Point size) {
    const Point corner{random.below(grid.x - size.x + 1), random.below(grid.y - size.y + 1)};
    Terrain changed = terrain;
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell = corner + Point{index % size.x, index / size.x};
        if (plants[cell] != Plant::none || terrain[cell] != Ground::lawn ||
            within(cell, starting_cell, 2)) {
            return;
        }
        changed[cell] = ground;
    }
    if (all_joined(changed)) {
        terrain = changed;
    }
}

/// Adds the bomb that makes the chain score most, and returns that chain.
Estimate add_best_bomb(const Terrain& terrain, const Grid<Plant>& plants,
                       std::vector<Point>& bombs) {
    Estimate best;
    Point best_place = bombs.emplace_back();
    for_each_cell([&](Point cell) {
        bombs.back() = middle_of(cell);
        const Estimate chain = estimate(rules_2, plants, bombs);
        if (walkable(terrain, cell) && chain.points() > best.points()) {
            best = chain;
            best_place = bombs.back();
        }
    });
    bombs.back() = best_place;
    return best;
}

/// What a greedy player scores who spends the day's bombs in chains of `bombs_per_chain`. The stars
/// follow from this, so that a poor layout asks for less than a rich one.
int par(const Terrain& terrain, Grid<Plant> plants, int bombs_per_chain) {
    int score = 0;
    for (int spent = 0; spent < daily_bombs; spent += bombs_per_chain) {
        std::vector<Point> bombs;
        Estimate chain;
        while (std::ssize(bombs) < bombs_per_chain) {
            chain = add_best_bomb(terrain, plants, bombs);
        }
        score += chain.points();
        for_each_cell(
            [&](Point cell) { plants[cell] = chain.reached[cell] ? Plant::none : plants[cell]; });
    }
    return score / 50 * 50;
}

} // namespace

Garden daily_garden(Date date) {
    const auto day = std::chrono::sys_days{date}.time_since_epoch().count();
    Random random{static_cast<std::uint32_t>(day)};
    const Grid<Plant> plants = lay_out_beds(rules_2, random);
    Terrain terrain;
    for (int i = 0; i < pond_tries; ++i) {
        try_patch(terrain, plants, random, Ground::pond, {2, 2});
    }
    for (int i = 0; i < hedge_tries; ++i) {
        try_patch(terrain, plants, random, Ground::hedge, i % 2 == 0 ? Point{3, 1} : Point{1, 3});
    }
    terrain[starting_cell] = Ground::path;

    const int first = par(terrain, plants, 1) / 100 * 75;
    const int second = std::max(par(terrain, plants, 2) / 100 * 90, first + 100);
    const int third = std::max(par(terrain, plants, 3), second + 100);
    constexpr std::array looks{Look::day, Look::dusk, Look::night};
    Garden garden{.name = "daily-" + date_text(date),
                  .title = "Daily garden " + date_text(date),
                  .about =
                      "Six bombs, and the same beds for everyone today. Long chains score most.",
                  .look = random.pick(looks),
                  .seconds = daily_seconds,
                  .bombs = daily_bombs,
                  .has_slow = true,
                  .has_bubble = true,
                  .goal = {{Condition::Kind::score, first}},
                  .stars = {{{Condition::Kind::score, second}, {Condition::Kind::score, third}}},
                  .start = starting_cell};
    for_each_cell(
        [&](Point cell) { garden.tiles[cell] = {.ground = terrain[cell], .plant = plants[cell]}; });
    return garden;
}

} // namespace game::fuse
