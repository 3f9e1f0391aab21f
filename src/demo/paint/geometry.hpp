#pragma once

#include "game/point.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

namespace demo {

/// Converts any number to a float, which is what drawing works in.
template <class Number>
constexpr float real(Number value) {
    return static_cast<float>(value);
}

struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float by) { return {a.x * by, a.y * by}; }
};

inline float norm(Vec vec) {
    return std::hypot(vec.x, vec.y);
}

struct Box {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Box around(Vec centre, Vec size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    constexpr Vec corner() const { return {x, y}; }
    constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr bool contains(Vec at) const {
        return at.x >= x && at.y >= y && at.x < right() && at.y < bottom();
    }
    constexpr bool overlaps(Box other) const {
        return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
    }
    constexpr Vec nearest(Vec to) const {
        return {std::clamp(to.x, x, right()), std::clamp(to.y, y, bottom())};
    }
};

constexpr Vec to_vec(game::Point point) {
    return {real(point.x), real(point.y)};
}

constexpr game::Point to_point(Vec vec) {
    return {static_cast<int>(vec.x), static_cast<int>(vec.y)};
}

/// Finds which of `count` boxes holds the point. `box_of(index)` says where each is.
template <class Index = std::size_t, class BoxOf>
std::optional<Index> box_at(Vec at, std::size_t count, BoxOf box_of) {
    for (std::size_t index = 0; index < count; ++index) {
        if (box_of(static_cast<Index>(index)).contains(at)) {
            return static_cast<Index>(index);
        }
    }
    return std::nullopt;
}

/// The moment to draw: `alpha` of the way through a frame.
struct Instant {
    std::int64_t frame = 0;
    float alpha = 1;

    /// An age in whole frames, as it stood at this moment.
    float age(std::int64_t frames) const { return std::max(real(frames) - 1 + alpha, 0.0F); }
};

/// Rises from 0 to 1, quickly at first. A `progress` outside that range counts as its nearer end.
constexpr float ease_out(float progress) {
    const float left = 1 - std::clamp(progress, 0.0F, 1.0F);
    return 1 - left * left * left;
}

/// Rises from 0 to 1, and overshoots a little on the way.
inline float spring(float progress) {
    const float held = std::clamp(progress, 0.0F, 1.0F);
    return ease_out(held) + 0.25F * std::sin(held * std::numbers::pi_v<float>);
}

/// Each size of a sprite is a texture of its own, so what grows does so in steps.
inline float in_steps(float size, float step) {
    return step * std::round(size / step);
}

/// A unit vector, `turns` of a full circle from the right.
inline Vec heading(float turns) {
    const float angle = turns * 2 * std::numbers::pi_v<float>;
    return {std::cos(angle), std::sin(angle)};
}

/// Returns a number from 0 to 1 that looks random, but is always the same for the same arguments.
constexpr float scatter(int seed, int index) {
    auto bits = static_cast<std::uint32_t>(seed) * 0x9E3779B1U + static_cast<std::uint32_t>(index);
    for (int round = 0; round < 3; ++round) {
        bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    }
    return real(bits >> 8) / real(1 << 24);
}

} // namespace demo
