#include "game/fuse/field.hpp"

#include <vector>

namespace game::fuse {
namespace {

constexpr std::size_t shortest_bed = 6;
constexpr std::size_t longest_bed = 9;
constexpr int tries = 400;

bool has_room(const Grid<Plant>& plants, Point cell) {
    bool room = on_grid(cell) && !within(cell, starting_cell, 1);
    for_cells_within(middle_of(cell), bomb_reach,
                     [&](Point other) { room = room && plants[other] != Plant::puffball; });
    return room;
}

/// Turns only to one side and back, so that a bed never touches itself.
std::vector<Point> wind_a_bed(const Grid<Plant>& plants, Random& random) {
    Point cell{random.below(grid.x), random.below(grid.y)};
    const std::size_t first_way = random.next() % directions.size();
    const std::array ways{directions[first_way], directions[(first_way + 1) % directions.size()]};
    std::vector<Point> bed;
    for (std::size_t way = 0; bed.size() < longest_bed && has_room(plants, cell);) {
        bed.push_back(cell);
        way = random.below(10) < 3 ? 1 - way : way;
        cell = cell + ways[way];
    }
    return bed;
}

} // namespace

Grid<Plant> lay_out_beds(Random& random) {
    Grid<Plant> plants;
    for (int i = 0; i < tries; ++i) {
        const std::vector<Point> bed = wind_a_bed(plants, random);
        if (bed.size() < shortest_bed) {
            continue;
        }
        for (const Point cell : bed) {
            plants[cell] = Plant::puffball;
        }
        for (const Point cell : bed) {
            const Point edge = cell + random.pick(directions);
            if (on_grid(edge) && plants[edge] == Plant::none) {
                plants[edge] = Plant::daisy;
            }
        }
    }
    return plants;
}

} // namespace game::fuse
