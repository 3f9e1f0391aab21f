#pragma once

#include "game/fuse/replay.hpp"
#include "game/fuse/world.hpp"

#include <updater/updater.hpp>

#include <cstdint>

namespace game::fuse {

/// One round of Fuse. Its rules, its seed or garden, and its input decide all of it.
///
/// A round starts `loop` afresh at 60 fps. Once it is over, it leaves nothing on the loop.
class Round {
public:
    /// A round of Score attack.
    Round(updater::Updater& loop, std::uint32_t seed, const Rules& rules = rules_1);
    /// A round in a garden, of which it keeps a copy.
    Round(updater::Updater& loop, const Garden& garden, const Rules& rules = rules_2);
    /// The round that a replay holds, with its input playing.
    Round(updater::Updater& loop, const Replay& replay);
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;

    Input& input() { return input_; }
    World& world() { return world_; }
    const World& world() const { return world_; }
    bool over() const { return world_.outcome != Outcome::playing; }

    /// The round so far, with a hash of every frame's state. It has a date only if it came from a
    /// replay that had one.
    Replay replay() const;

private:
    Round(updater::Updater& loop, const Rules& rules, Replay setup);

    void read_input(const updater::Frame& frame);
    void end_frame();
    void hash_state();

    /// The seed, garden and date that the round began with.
    Replay setup_;
    World world_;
    Input input_;
    std::uint64_t hash_;
};

/// Plays the input through at once, and returns what really comes of it.
Replay play_through(const Replay& replay);

} // namespace game::fuse
