#pragma once

#include "game/fuse/controls.hpp"
#include "game/fuse/garden.hpp"
#include "game/random.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <vector>

namespace game::fuse {

struct World;

struct Actor {
    Actor(World& world, Point start);

    Point at() const { return position.get(); }
    /// Moves as near to `to` as the fence allows.
    void move(Point to);

    updater::Interpolated<Point> position;
    bool facing_left = false;
    updater::Scope scope;
    bool bubbled = false;
    /// When its timer or script was set, by `World::turns`. Of those that are due in one frame, the
    /// one that was set first runs first, and a forecast has to keep that order.
    int turn = 0;
};

/// Takes `item` itself out of its list. An actor's scope goes with it, and so do its functions,
/// timers and scripts.
template <class Item>
void erase(std::list<Item>& items, const Item& item) {
    items.remove_if([&](const Item& other) { return &other == &item; });
}

/// All that one bomb sets off. It scores when its last link has gone off.
struct Chain {
    int removed = 0;
    int depth = 0;
    /// How many links have been lit and have still to go off.
    int burning = 0;
    /// Where the latest link went off.
    Point at{};
    /// The highest `Bomb::number` that has gone off in it.
    int newest_bomb = 0;

    int points() const { return removed * depth; }
};

/// The place of a bomb or a plant in a chain. The chain is null until it has been lit.
struct Link {
    Chain* chain = nullptr;
    int depth = 0;
};

struct Plot : Actor {
    using Actor::Actor;

    Plant plant = Plant::none;
    /// The way that a snapdragon faces.
    Point way{};
    bool grown = true;
    /// The timer that makes it pop, once it has been lit.
    updater::Handle fuse;
    updater::Handle regrowth;
    Link link;
};

struct Bomb : Actor {
    using Actor::Actor;

    /// The bombs of a round count from 1, in the order in which they were dropped.
    int number = 0;
    int reach = 0;
    updater::Handle fuse;
    Link link;
    /// Where the last kick sends it. It is empty for a bomb that has never been kicked.
    std::optional<Point> kicked_to;

    bool sliding() const { return kicked_to && *kicked_to != at(); }
};

/// A snail, a beetle or a frog.
struct Pest : Actor {
    using Actor::Actor;

    Creature kind = Creature::snail;
    int age = 0;
    updater::Handle life;
    /// Whether a snail is chewing, or a frog is resting after a kick.
    bool resting = false;
    /// The flower that a snail is making for.
    Plot* meal = nullptr;
    /// A pest that finds paths walks from the middle of one cell to the middle of the next.
    Point waypoint = at();
    /// The cell to which it last found no way. The terrain never changes, so it does not look
    /// again.
    std::optional<Point> cut_off_from;
};

struct Player : Actor {
    using Actor::Actor;

    Buttons down;
    /// What has been pressed since the player last acted, so that no quick tap is lost.
    Buttons tapped;
    /// The frames of safety that are left after being hurt.
    int guard = 0;
    int meter = 0;
    bool slowing = false;
    updater::Handle bubble_cooldown;
    /// The reach of the next bomb.
    int reach = 0;
    /// The bombs that are left for this garden. Without a garden there is no end to them.
    std::optional<int> stock;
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
        pickup,
        hit_stop,
        score,
        wave,
        tick
    };

    Kind kind;
    Point at{};
    /// The depth in its chain, or the number of a wave.
    int depth = 0;
    /// For a score, what the chain removed. For a blast, its reach.
    int amount = 0;
    /// For a pop, the plant that popped. A snapdragon's shot or a kicked bomb ends at `to`.
    Plant plant = Plant::none;
    Point to{};
    Pickup pickup = Pickup::none;
};

/// How a round ended. One that has no garden always ends `out_of_time`.
enum class Outcome : std::uint8_t { playing, won, out_of_time, out_of_bombs, broke_limit };

/// The state of a round. The functions that change it are in player.hpp, chains.hpp and pests.hpp.
struct World {
    /// The world begins bare. The garden, if there is one, must outlive it.
    World(updater::Updater& round_loop, const Rules& round_rules, std::uint32_t seed,
          const Garden* round_garden);

    void report(const Happening& happening) const {
        if (listener) {
            listener(happening);
        }
    }

    bool has_slow() const { return garden == nullptr || garden->has_slow; }
    bool has_bubble() const { return garden == nullptr || garden->has_bubble; }
    bool has_mark(Point cell) const { return garden != nullptr && garden->tiles[cell].mark; }
    Plot& plant(Point cell, Plant kind, Point way = {});
    /// The frames until a timer or script is next due, or 0 if it is over.
    int frames_until(updater::Handle timer) const;

    updater::Updater& loop;
    const Rules rules;
    /// Null in Score attack.
    const Garden* const garden;
    Random random;
    std::function<void(const Happening&)> listener;

    /// This scope goes on through a hit-stop.
    updater::Scope round{loop};
    /// Every actor's scope is within this one.
    updater::Scope action = round.child();

    Terrain terrain;
    /// The pickups that are still to be collected.
    Grid<Pickup> pickups;
    /// What `frames_left` was when a blast first reached each cell, or 0 if none has.
    Grid<int> blasted;

    Player player;
    std::list<Plot> plots;
    Grid<Plot*> plot_at;
    std::list<Bomb> bombs;
    std::list<Pest> pests;
    /// The chains that are running, and those that have scored.
    std::list<Chain> chains;
    std::vector<Chain> settled;
    std::optional<Bubble> bubble;

    /// What the clock showed at the start.
    int frames_given;
    int frames_left = frames_given;
    int frames_played = 0;
    int score = 0;
    int wave = 0;
    int times_hurt = 0;
    int times_bitten = 0;
    int bombs_dropped = 0;
    /// How many timers and scripts have been set for actors.
    int turns = 0;
    Chain best_chain;
    /// The hint that is showing, which is one of the garden's. It is null if there is none.
    const Hint* hint = nullptr;
    Outcome outcome = Outcome::playing;
};

} // namespace game::fuse
