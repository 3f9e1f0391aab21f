#pragma once

#include "demo/fuse/store/store.hpp"
#include "game/fuse/world.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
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
    /// The place of a built-in garden on the map, from 0. Any other has 0.
    std::size_t index = 0;
    /// The day of a daily garden.
    std::string date{};
};

Challenge built_in_challenge(std::size_t index);
Challenge daily_challenge(const std::string& date);
/// Reads a player's own garden. Throws if its file has a mistake.
Challenge custom_challenge(const std::filesystem::path& file);
/// The seed or garden that a replay was played in.
Challenge challenge_of(const game::fuse::Replay& replay);

/// The first garden is open from the start, and winning one opens the next.
bool is_open(const game::fuse::Progress& progress, std::size_t index);
/// The stars won in all the built-in gardens together, such as "7 of 36".
std::string star_tally(const game::fuse::Progress& progress);

/// The player's best round so far, which only a built-in or a daily garden has.
std::optional<SavedRound> best_round_in(Store& store, const Challenge& challenge);

/// Saves whatever a finished round has earned, and returns a line that tells the player of it.
std::string record(Store& store, const Challenge& challenge, const game::fuse::Replay& round,
                   game::fuse::Outcome outcome);

} // namespace demo
