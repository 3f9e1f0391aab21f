#include "game/fuse/terrain.hpp"

#include <cstdlib>
#include <vector>

namespace game::fuse {
namespace {

bool fits(const Terrain& terrain, Point position, int half_width) {
    constexpr std::array<Point, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    return std::ranges::all_of(corners, [&](Point corner) {
        return walkable(terrain, cell_at(position + corner * half_width));
    });
}

} // namespace

bool walkable(const Terrain& terrain, Point cell) {
    return on_grid(cell) && terrain[cell] != Ground::hedge && terrain[cell] != Ground::pond;
}

bool in_sight(const Terrain& terrain, Point from, Point to) {
    const auto hedge = [&](Point cell) { return terrain[cell] == Ground::hedge; };
    while (from != to) {
        const Point gap = to - from;
        const Point way{std::clamp(gap.x, -1, 1), std::clamp(gap.y, -1, 1)};
        const Point across{std::abs(gap.x) >= std::abs(gap.y) ? way.x : 0, 0};
        const Point down{0, std::abs(gap.y) >= std::abs(gap.x) ? way.y : 0};
        if (hedge(from + across + down) || (hedge(from + across) && hedge(from + down))) {
            return false;
        }
        from = from + across + down;
    }
    return true;
}

Point end_of_line(const Terrain& terrain, Point cell, Point way, int limit) {
    for (; limit > 0 && on_grid(cell + way) && terrain[cell + way] != Ground::hedge; --limit) {
        cell = cell + way;
    }
    return cell;
}

Point walk(const Terrain& terrain, Point from, Point way, int speed, int half_width) {
    const Point step = toward(from, from + way * cell_size, speed) - from;
    Point at = from;
    for (const Point part : {Point{step.x, 0}, Point{0, step.y}}) {
        const Point next = inside_fence(at + part);
        at = fits(terrain, next, half_width) ? next : at;
    }
    const bool straight = (way.x == 0) != (way.y == 0);
    if (at == from && straight && walkable(terrain, cell_at(from) + way)) {
        const Point middle = middle_of(cell_at(from));
        return toward(from, way.x == 0 ? Point{middle.x, from.y} : Point{from.x, middle.y}, speed);
    }
    return at;
}

Grid<int> steps_to(const Terrain& terrain, Point cell) {
    Grid<int> steps;
    for_each_cell([&](Point any) { steps[any] = unreachable; });
    steps[cell] = 0;
    std::vector<Point> found{cell};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Point from = found[next];
        for (const Point way : directions) {
            if (walkable(terrain, from + way) && steps[from + way] == unreachable) {
                steps[from + way] = steps[from] + 1;
                found.push_back(from + way);
            }
        }
    }
    return steps;
}

Point next_cell(const Terrain& terrain, Point from, Point to) {
    const Grid<int> steps = steps_to(terrain, to);
    Point best = from;
    for (const Point way : directions) {
        const Point next = from + way;
        if (on_grid(next) && steps[next] < steps[from] &&
            (best == from || squared_distance(next, to) < squared_distance(best, to))) {
            best = next;
        }
    }
    return best;
}

} // namespace game::fuse
