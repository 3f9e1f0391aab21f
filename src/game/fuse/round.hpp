#pragma once

#include "game/fuse/replay.hpp"
#include "game/fuse/world.hpp"

#include <updater/updater.hpp>

#include <cstdint>

namespace game::fuse {

/// One round of Fuse. Its seed and its input decide all of it.
class Round {
public:
    /// Starts `loop` afresh at 60 fps. Once the round is over, it leaves nothing on it.
    Round(updater::Updater& loop, std::uint32_t seed);
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;

    Input& input() { return input_; }
    World& world() { return world_; }
    const World& world() const { return world_; }
    bool over() const { return over_; }

    /// The round so far, with a hash of every frame's state.
    Replay replay() const { return {seed_, world_.score, hash_, input_.record()}; }

private:
    void read_input(const updater::Frame& frame);
    void end_frame();
    void hash_state();

    std::uint32_t seed_;
    World world_;
    Input input_;
    std::uint64_t hash_;
    bool over_ = false;
};

/// Plays the input through at once, and returns what really comes of it.
Replay play_through(const Replay& replay);

} // namespace game::fuse
