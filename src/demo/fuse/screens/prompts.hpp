#pragma once

// The strip under the garden, which tells the player what to press.

#include "demo/fuse/input/pilot.hpp"
#include "demo/paint/canvas.hpp"
#include "game/fuse/garden.hpp"

#include <optional>
#include <string>
#include <vector>

namespace demo {

constexpr Box foot_box{16, 670, 1248, 44};
/// A hint or the menu of a pause takes most of the strip, and leaves its end to the prompts.
constexpr Box hint_box{16, 670, 980, 44};
constexpr Box foot_end{996, 670, 268, 44};

struct Prompt {
    std::string key;
    std::string help;
    /// What a click on the prompt does.
    std::optional<Action> action{};
};

using Prompts = std::vector<Prompt>;

struct PromptButton {
    Box box;
    Action action;
};

/// Draws them in a centred row, and returns those that can be clicked.
std::vector<PromptButton> draw_prompts(Canvas& canvas, const Prompts& prompts, Box box);

/// Draws a garden's hint, with the player's own controls in it. `age` is in frames.
void draw_hint(Canvas& canvas, const game::fuse::Hint& hint, const Pilot& pilot, Box box,
               float age);

} // namespace demo
