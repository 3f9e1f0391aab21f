#pragma once

// Bomb unfolds in steps: the garden, each of three lists by itself, and then all three.

#include "demo/lessons/lesson.hpp"
#include "demo/lessons/source.hpp"
#include "game/bomb/lawn.hpp"
#include "game/bomb/rows.hpp"

#include <optional>
#include <vector>

namespace demo {

enum class BombStep : std::uint8_t { garden, erasing, stepping_back, marking, all };

/// Returns the lists that the step shows. The lawn starts on the last.
std::vector<game::bomb::ListKind> lists_of(BombStep step);

/// Returns the step's code. In a slow motion, the lines that are `running` are lit.
std::vector<Listing> code_of(BombStep step, std::optional<game::bomb::Row::Step> running);

Caption caption_of(BombStep step, const game::Lawn& grounds);

} // namespace demo
