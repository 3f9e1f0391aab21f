#pragma once

#include "game/fuse/rules.hpp"
#include "game/random.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace game::fuse {

/// What a plant does when a blast reaches it. Whatever differs from plant to plant is a `switch`
/// with no default, so a new plant does not compile until each has a case for it.
enum class Plant : std::uint8_t {
    none,
    /// It loses its petals, and the chain goes no further.
    daisy,
    /// It pops, and reaches the four cells beside it.
    puffball,
    /// It fires along its row or column, the way it faces, as far as the first hedge.
    snapdragon,
    /// It swells for a while, and then reaches the eight cells around it.
    gourd
};

/// Whether the plant carries a chain on.
constexpr bool pops(Plant plant) {
    switch (plant) {
    case Plant::puffball:
    case Plant::snapdragon:
    case Plant::gourd:
        return true;
    case Plant::none:
    case Plant::daisy:
        break;
    }
    return false;
}

constexpr std::array<Point, 4> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr Point starting_cell{grid.x / 2, grid.y / 2};

constexpr bool on_grid(Point cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid.x && cell.y < grid.y;
}

constexpr Point cell_at(Point position) {
    return {position.x / cell_size, position.y / cell_size};
}

constexpr Point middle_of(Point cell) {
    return cell * cell_size + Point{cell_size / 2, cell_size / 2};
}

/// The nearest position that is no further out than the middles of the outer cells.
constexpr Point inside_fence(Point position) {
    constexpr Point low = middle_of({0, 0});
    constexpr Point high = middle_of(grid - Point{1, 1});
    return {std::clamp(position.x, low.x, high.x), std::clamp(position.y, low.y, high.y)};
}

/// Calls `visit(cell)` for each cell whose middle is within `reach` of `position`.
template <class Visit>
void for_cells_within(Point position, int reach, Visit visit) {
    const Point first = cell_at(inside_fence(position - Point{reach, reach}));
    const Point last = cell_at(inside_fence(position + Point{reach, reach}));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (within(middle_of({x, y}), position, reach)) {
                visit(Point{x, y});
            }
        }
    }
}

/// Calls `visit(cell)` for each cell, row by row.
template <class Visit>
void for_each_cell(Visit visit) {
    for (int y = 0; y < grid.y; ++y) {
        for (int x = 0; x < grid.x; ++x) {
            visit(Point{x, y});
        }
    }
}

/// One value for each cell.
template <class Value>
class Grid {
public:
    Value& operator[](Point cell) { return values_[index(cell)]; }
    const Value& operator[](Point cell) const { return values_[index(cell)]; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    static std::size_t index(Point cell) {
        const int number = cell.y * grid.x + cell.x;
        return static_cast<std::size_t>(number);
    }

    std::array<Value, std::size_t{grid.x} * grid.y> values_{};
};

/// Winding beds of puffballs, edged with daisies. No two beds touch, so it takes a bomb in the gap
/// to carry a chain from one to the next.
Grid<Plant> lay_out_beds(const Rules& rules, Random& random);

} // namespace game::fuse
