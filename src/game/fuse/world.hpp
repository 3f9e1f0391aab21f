#pragma once

#include "game/erase.hpp"
#include "game/fuse/controls.hpp"
#include "game/fuse/field.hpp"
#include "game/motion.hpp"
#include "game/random.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <functional>
#include <list>
#include <optional>

namespace game::fuse {

struct Actor {
    Actor(updater::Scope& world, Point start) : motion{start}, scope{world.child()} {}

    Point at() const { return motion.now(); }

    Motion motion;
    updater::Scope scope;
    bool bubbled = false;
};

/// All that one bomb sets off. It scores when its last link has gone.
struct Chain {
    int removed = 0;
    int depth = 0;
    int burning = 0; // links still to go off
    Point at{};      // of the latest

    int points() const { return removed * depth; }
};

/// A bomb's or a puffball's place in a chain, once it has been set off.
struct Link {
    Chain* chain = nullptr;
    int depth = 0;
};

struct Plot : Actor {
    using Actor::Actor;

    Plant plant = Plant::none;
    bool grown = true;
    updater::Handle regrowth;
    Link link;
};

struct Bomb : Actor {
    using Actor::Actor;

    updater::Handle fuse;
    Link link;
    bool kicked = false;
};

struct Pest : Actor {
    enum class Kind : std::uint8_t { snail, beetle, frog };

    using Actor::Actor;

    Kind kind = Kind::snail;
    int age = 0;
};

struct Player : Actor {
    using Actor::Actor;

    Buttons down;
    Buttons tapped; // since the player last acted, so that no quick tap is lost
    int guard = 0;  // frames of safety left
    int meter = full_meter / 2;
    bool slowing = false;
    updater::Handle bubble_cooldown;
};

struct Bubble {
    Point at;
    int age = 0;
};

/// Something worth a sound or a picture. Nothing that listens can change the round.
struct Happening {
    enum class Kind : std::uint8_t {
        drop,
        blast,
        pop,
        petals,
        squash,
        nibble,
        kick,
        hurt,
        bubble,
        hit_stop,
        score,
        wave,
        tick,
        end
    };

    Kind kind;
    Point at{};
    int depth = 0;  // in its chain; or the number of a wave
    int amount = 0; // of a score: what the chain removed
};

/// The state of a round. The functions that change it are in player.hpp, chains.hpp and pests.hpp.
struct World {
    World(updater::Updater& round_loop, std::uint32_t seed) : loop{round_loop}, random{seed} {}

    void report(const Happening& happening) const {
        if (listener) {
            listener(happening);
        }
    }

    void move(Actor& actor, Point to) const { actor.motion.move(inside_fence(to), loop.frame()); }

    updater::Updater& loop;
    Random random;
    std::function<void(const Happening&)> listener;

    updater::Scope round{loop};            // goes on through a hit-stop
    updater::Scope action = round.child(); // every actor's scope is within it

    Player player{action, middle_of(starting_cell)};
    std::list<Plot> plots;
    Grid<Plot*> plot_at;
    std::list<Bomb> bombs;
    std::list<Pest> pests;
    std::list<Chain> chains;
    std::optional<Bubble> bubble;

    int frames_left = round_frames;
    int score = 0;
    int wave = 0;
    int times_hurt = 0;
    Chain best_chain;
};

} // namespace game::fuse
