#pragma once

#include "game/fuse/world.hpp"

#include <string>

namespace game::fuse {

/// What the player presses for each control, as a hint should name it.
struct ControlNames {
    std::string walk;
    std::string bomb;
    std::string slow;
    std::string bubble;
    std::string retry{};
};

/// The hint's text, with the names in place of `{walk}`, `{bomb}` and so on.
std::string hint_text(const Hint& hint, const ControlNames& names);

/// Moves on to the first later hint that has this cue, if there is one. Repeating the cue of the
/// hint that is showing skips no hint, so stepping on one mark twice loses no advice. Nothing
/// skips a `drop` hint until a bomb has been dropped.
void cue_hint(World& world, Hint::Cue cue);

/// The hint to show now, or null. A garden's hints assume that its plan is going well, so once all
/// that the player lit has burnt out, this says so in their place and offers a retry. A
/// player who is not guided gets only that.
const Hint* current_hint(const World& world, bool guided = true);

} // namespace game::fuse
