#pragma once

#include "game/point.hpp"

#include <cstdint>
#include <cstdlib>
#include <source_location>
#include <vector>

namespace game::bomb {

using Id = int;

/// A keeper walks as a walker does, but wears a hat, and no bomb removes it.
enum class Role : std::uint8_t { walker, keeper, flower, bomb, smoke, scorch };

/// A walker moves this many pixels each time that its function is called.
constexpr int step_length = 10;
/// A walker is back where it began after this many steps.
constexpr int round_trip = 40;

/// An actor is plain data, so that a frame can be run again from a copy of them all.
struct Actor {
    Id id = 0;
    Role role = Role::flower;
    Point home{};
    /// The list is sorted by rank. Actors of equal rank stay in the order in which they came.
    int rank = 0;
    /// This number tells actors of one role apart, by their colour for instance.
    int look = 0;
    /// How far into its walk a walker begins, in steps.
    int head_start = 0;

    /// How many times its function has been called.
    std::int64_t age = 0;
    /// Its calls less the calls that it should have had: -1 once skipped, and +1 once run twice.
    int drift = 0;
    /// A bomb has victims once it is about to go off. The bomb itself is the last of them.
    std::vector<Id> victims{};
    /// The line that made the actor, which is passed on as the origin of its function.
    std::source_location origin = std::source_location::current();

    bool walks() const { return role == Role::walker || role == Role::keeper; }
    /// Where it stands after so many calls. A walker paces to and fro about its home.
    Point place_after(std::int64_t calls) const {
        if (!walks()) {
            return home;
        }
        constexpr int reach = round_trip / 4;
        const auto step = static_cast<int>((calls + head_start + reach + round_trip) % round_trip);
        return home + Point{step_length * (reach - std::abs(step - 2 * reach)), 0};
    }
    Point place() const { return place_after(age); }
};

} // namespace game::bomb
