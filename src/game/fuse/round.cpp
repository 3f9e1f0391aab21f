#include "game/fuse/round.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/goals.hpp"
#include "game/fuse/hints.hpp"
#include "game/fuse/pests.hpp"
#include "game/fuse/player.hpp"

#include <stdexcept>
#include <utility>

namespace game::fuse {
namespace {

// The hash uses the constants of FNV-1a, but takes in a whole number at a time.
constexpr std::uint64_t hash_basis = 0xCBF29CE484222325;
constexpr std::uint64_t hash_prime = 0x100000001B3;

constexpr int countdown_frames = 5 * fps;

const Rules& rules_of(const Replay& replay) {
    const Rules* const rules = find_rules(replay.rules);
    if (rules == nullptr) {
        throw std::invalid_argument{"the replay's rules are unknown"};
    }
    return *rules;
}

void set_up_score_attack(World& world) {
    const Grid<Plant> plants = lay_out_beds(world.rules, world.random);
    for_each_cell([&](Point cell) {
        if (plants[cell] != Plant::none) {
            world.plant(cell, plants[cell]);
        }
    });
    world.action.run(send_waves(world));
}

void set_up_garden(World& world, const Garden& garden) {
    for_each_cell([&](Point cell) {
        const Tile& tile = garden.tiles[cell];
        world.terrain[cell] = tile.ground;
        world.pickups[cell] = tile.pickup;
        if (tile.plant != Plant::none) {
            world.plant(cell, tile.plant, tile.way);
        }
        if (tile.creature) {
            spawn_pest(world, *tile.creature, cell);
        }
    });
    world.player.stock = garden.bombs;
    cue_hint(world, Hint::Cue::start);
}

} // namespace

Round::Round(updater::Updater& loop, std::uint32_t seed, const Rules& rules)
    : Round{loop, rules, {.seed = seed}} {}

Round::Round(updater::Updater& loop, const Garden& garden, const Rules& rules)
    : Round{loop, rules, {.garden = garden}} {}

Round::Round(updater::Updater& loop, const Replay& replay) : Round{loop, rules_of(replay), replay} {
    input_.play(std::exchange(setup_.input, {}));
}

Round::Round(updater::Updater& loop, const Rules& rules, Replay setup)
    : setup_{std::move(setup)},
      world_{loop, rules, setup_.seed, setup_.garden ? &*setup_.garden : nullptr},
      hash_{hash_basis} {
    if (setup_.garden) {
        set_up_garden(world_, *setup_.garden);
    } else {
        set_up_score_attack(world_);
    }
    input_.start_recording();
    world_.round.add(&Round::read_input, this, updater::Priority{-1});
    world_.player.scope.add([this] { update_player(world_); });
    world_.action.add(&Round::end_frame, this, updater::Priority{1});
    loop.start(fps);
}

Replay Round::replay() const {
    Replay replay = setup_;
    replay.score = world_.score;
    replay.hash = hash_;
    replay.input = input_.record();
    replay.rules = world_.rules.version;
    replay.stars = stars_won(world_);
    return replay;
}

void Round::read_input(const updater::Frame& frame) {
    for (const Command command : input_.take(frame)) {
        obey(world_.player, command);
    }
}

void Round::end_frame() {
    ++world_.frames_played;
    if (--world_.frames_left <= 0) {
        world_.frames_left = 0;
        settle_all(world_);
    }
    world_.outcome = judge(world_);
    if (over()) {
        settle_all(world_);
        world_.player.slowing = false;
        world_.round.clear();
    } else if (world_.frames_left <= countdown_frames && world_.frames_left % fps == 0) {
        world_.report({Happening::Kind::tick});
    }
    hash_state();
}

void Round::hash_state() {
    const auto mix = [this](int a, int b) {
        for (const int value : {a, b}) {
            hash_ = (hash_ ^ static_cast<std::uint32_t>(value)) * hash_prime;
        }
    };
    mix(world_.score, world_.frames_left);
    mix(world_.player.at().x, world_.player.at().y);
    mix(world_.player.meter,
        static_cast<int>(std::ranges::count(world_.plots, true, &Plot::grown)));
    for (const Bomb& bomb : world_.bombs) {
        mix(bomb.at().x, bomb.at().y);
    }
    for (const Pest& pest : world_.pests) {
        mix(pest.at().x, pest.at().y);
    }
}

Replay play_through(const Replay& replay) {
    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, replay};
    loop.pause();
    while (!round.over()) {
        loop.step();
    }
    return round.replay();
}

} // namespace game::fuse
