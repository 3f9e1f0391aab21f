#pragma once

#include "demo/fuse/store/store.hpp"
#include "game/fuse/garden.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace demo {

/// What the player has chosen to play. A retry plays the same one again.
struct Challenge {
    enum class Kind : std::uint8_t { score_attack, built_in, daily, custom };

    Kind kind = Kind::score_attack;
    /// Score attack has a seed, and every other kind has a garden.
    std::uint32_t seed = 0;
    std::optional<game::fuse::Garden> garden{};
    /// The place of a built-in garden on the map, from 0.
    std::size_t index = 0;
    /// The day of a daily garden.
    std::string date{};
};

Challenge built_in_challenge(std::size_t index);
Challenge daily_challenge(const std::string& date);
/// The seed or garden that a replay was played in.
Challenge challenge_of(const game::fuse::Replay& replay);

/// The first garden is open from the start, and winning one opens the next.
bool is_open(const game::fuse::Progress& progress, std::size_t index);
/// The stars won in all the built-in gardens together, such as "7 of 36".
std::string star_tally(const game::fuse::Progress& progress);

/// The player's best so far. Nothing is kept for a custom garden.
game::fuse::Best best_in(const Store& store, const Challenge& challenge);
std::optional<SavedRound> best_round_in(Store& store, const Challenge& challenge);

/// Saves whatever a finished round has earned, and returns a line that tells the player of it.
std::string record(Store& store, const Challenge& challenge, const game::fuse::Replay& round);

} // namespace demo
