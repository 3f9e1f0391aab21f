#pragma once

// Race unfolds in steps, each of which shows one more idea.

#include "demo/lessons/lesson.hpp"
#include "demo/lessons/race/views.hpp"
#include "demo/lessons/source.hpp"

#include <vector>

namespace demo {

enum class RaceStep : std::uint8_t { rate, timer, refresh, updater, interpolation, all, your_own };

/// What a step shows, and how it sets the loop up when the player comes to it.
struct StepPlan {
    TrackView track;
    std::string_view code_title;
    std::vector<Passage> code;
    /// A part of the line that matters most.
    std::string_view key_line{};
    updater::Rate fps = 30;
    Load::Kind load = Load::Kind::none;
    bool timeline = false;
};

const StepPlan& plan_of(RaceStep step);

Caption caption_of(RaceStep step, const game::Race& race, const updater::Updater& loop,
                   const Switches& switches);

} // namespace demo
