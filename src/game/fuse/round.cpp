#include "game/fuse/round.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/pests.hpp"
#include "game/fuse/player.hpp"

namespace game::fuse {
namespace {

// FNV-1a's constants, applied a number at a time.
constexpr std::uint64_t hash_basis = 0xCBF29CE484222325;
constexpr std::uint64_t hash_prime = 0x100000001B3;

constexpr int countdown_frames = 5 * fps;

} // namespace

Round::Round(updater::Updater& loop, std::uint32_t seed)
    : seed_{seed}, world_{loop, seed}, hash_{hash_basis} {
    plant_beds(world_);
    input_.start_recording();
    world_.round.add(&Round::read_input, this, updater::Priority{-1});
    world_.player.scope.add([this] { update_player(world_); });
    world_.action.run(send_waves(world_));
    world_.action.add(&Round::end_frame, this, updater::Priority{1});
    loop.start(fps);
}

void Round::read_input(const updater::Frame& frame) {
    for (const Command command : input_.take(frame)) {
        obey(world_.player, command);
    }
}

void Round::end_frame() {
    if (--world_.frames_left <= 0) {
        world_.frames_left = 0;
        world_.player.slowing = false;
        while (!world_.chains.empty()) {
            settle(world_, world_.chains.front());
        }
        world_.round.clear();
        over_ = true;
        world_.report({Happening::Kind::end});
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
    Round round{loop, replay.seed};
    round.input().play(replay.input);
    loop.pause();
    while (!round.over()) {
        loop.step();
    }
    return round.replay();
}

} // namespace game::fuse
