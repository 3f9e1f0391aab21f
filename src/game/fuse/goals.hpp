#pragma once

// How a garden is won and lost, and what to tell the player about it.

#include "game/fuse/world.hpp"

#include <array>
#include <string>

namespace game::fuse {

/// How far the player is with one condition: 12 of 30 plants, or 2 of at most 3 bombs.
struct Standing {
    int value = 0;
    int target = 0;
    /// Whether the condition holds now. A limit holds until it is broken.
    bool met = false;
};

/// The world must have a garden.
Standing standing(const World& world, Condition condition);

/// The condition as an order, such as "Clear every bed" or "Use only 2 bombs".
std::string describe(Condition condition);
/// The whole goal in one line, such as "Catch every pest and keep 6 daisies".
std::string goal_text(const Garden& garden);
/// Why the round ended, such as "Out of bombs". It is empty while the round goes on.
std::string outcome_text(const World& world);

/// The most that the clock could show: the time given, and that of every pickup in the garden.
int most_frames(const World& world);

/// How the round ends if it ends in this frame, or else `playing`.
Outcome judge(const World& world);
/// Whether the garden can no longer be won with this condition met. It is never wrong to say so,
/// but it does not know every way in which a round can be hopeless.
bool out_of_reach(const World& world, Condition condition);
/// Whether a garden has been lost, or a part of its goal is out of reach.
bool is_lost(const World& world);
/// What has hurt the player, such as "Hurt by 2 blasts of your own". It is empty if nothing has.
std::string hurt_text(const World& world);
/// Which stars a round has won: the goal's, and then those of the bonuses.
std::array<bool, max_stars> stars_met(const World& world);
/// From 1 to 3 for a garden that has been won, and otherwise 0.
int stars_won(const World& world);

} // namespace game::fuse
