#pragma once

// What every layer of the field is drawn from. Places are in the page's units, and are measured
// from the top left corner of the lawn.

#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/field/looks.hpp"

namespace demo::field {

constexpr float cell = 44;
constexpr Box lawn_box{0, 0, game::fuse::grid.x* cell, game::fuse::grid.y* cell};
/// All that is seen. The room above the lawn is for the hats and fuses of the top row.
constexpr Box view{(lawn_box.w - field_box.w) / 2, -38, field_box.w, field_box.h};
/// The view with a margin, so that no edge comes into sight as it shakes.
constexpr Box shaken_view{view.x - 16, view.y - 16, view.w + 32, view.h + 32};

constexpr float to_lawn(int units) {
    return real(units) * cell / game::fuse::cell_size;
}

constexpr Vec to_lawn(game::Point position) {
    return {to_lawn(position.x), to_lawn(position.y)};
}

constexpr Vec centre_of(game::Point at) {
    return to_lawn(game::fuse::middle_of(at));
}

inline game::Point cell_under(Vec at) {
    return to_point({std::floor(at.x / cell), std::floor(at.y / cell)});
}

/// How far to turn a picture that faces right, so that it faces one of the four `directions`.
constexpr float degrees_of(game::Point way) {
    return way.y != 0 ? 90 * real(way.y) : way.x < 0 ? 180 : 0;
}

/// One picture of a match.
struct Shot {
    Vec place(const game::fuse::Actor& actor) const {
        return to_lawn(actor.at()) - step(actor) * (1 - instant.alpha);
    }
    /// How far the actor has gone in the latest frame.
    static Vec step(const game::fuse::Actor& actor) {
        return to_lawn(actor.at() - actor.position.previous());
    }

    /// The frames that have passed since `effect_clock` showed `born`.
    float since(std::int64_t born) const {
        return Instant{0, world.action.held() && playing() ? 1 : instant.alpha}.age(
            match.effect_clock() - born);
    }
    float seconds() const { return since(0) / game::fuse::fps; }
    /// What is left of a timer that was set for `frames`, from 1 to 0.
    float part_left(updater::Handle timer, int frames) const {
        return real(world.frames_until(timer)) / real(frames);
    }
    const game::fuse::Forecast& outlook() const {
        return style.aiming ? match.aim() : match.forecast();
    }
    bool playing() const { return world.outcome == game::fuse::Outcome::playing; }
    /// In a garden, even a long chain has fallen short unless it wins.
    bool celebrates() const {
        return world.garden == nullptr || world.outcome == game::fuse::Outcome::won;
    }

    Canvas& canvas;
    const Match& match;
    FieldStyle style;
    const game::fuse::World& world = match.world();
    game::fuse::Look look = world.garden != nullptr ? world.garden->look : game::fuse::Look::day;
    Instant instant{match.loop().frame(), real(match.loop().alpha())};
};

} // namespace demo::field
