#pragma once

#include "game/fuse/world.hpp"

#include <compare>
#include <cstdint>
#include <variant>
#include <vector>

namespace demo {

constexpr int sample_rate = 44'100;
/// A chain's pitch rises for this many links, and then stays.
constexpr int highest_link = 16;

/// A sound that a screen asks for, as opposed to one that comes from the round.
enum class Cue : std::uint8_t { move, choose, back, refuse, count, go, win, lose, star };

/// All that decides how something sounds.
struct Sound {
    /// A plant stands for its own pop, and a pickup for being collected.
    using Source =
        std::variant<Cue, game::fuse::Happening::Kind, game::fuse::Plant, game::fuse::Pickup>;

    Source source;
    /// Some sounds come in a rising series, such as the links of a chain and the stars of a result.
    int step = 1;

    friend auto operator<=>(const Sound&, const Sound&) = default;
};

Sound sound_of(const game::fuse::Happening& happening);

/// Returns mono samples, or none for something that is silent.
std::vector<std::int16_t> synthesise(const Sound& sound);

/// The factor by which a volume in percent scales the samples. Equal steps sound about equal.
float gain_of(int percent);

} // namespace demo
