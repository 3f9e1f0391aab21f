#pragma once

#include <cmath>
#include <cstdint>

namespace game {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int by) { return {a.x * by, a.y * by}; }
    friend constexpr bool operator==(Point, Point) = default;
};

constexpr std::int64_t squared_distance(Point a, Point b) {
    const std::int64_t x = a.x - b.x;
    const std::int64_t y = a.y - b.y;
    return x * x + y * y;
}

constexpr bool within(Point a, Point b, int reach) {
    return squared_distance(a, b) <= std::int64_t{reach} * reach;
}

/// Rounded down. IEEE 754 fixes a square root's result, so this is the same everywhere.
inline int distance(Point a, Point b) {
    return static_cast<int>(std::sqrt(static_cast<double>(squared_distance(a, b))));
}

/// `from`, moved up to `step` nearer to `to`.
inline Point toward(Point from, Point to, int step) {
    const int length = distance(from, to);
    if (length <= step) {
        return to;
    }
    return from + Point{(to.x - from.x) * step / length, (to.y - from.y) * step / length};
}

} // namespace game
