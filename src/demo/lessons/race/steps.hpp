#pragma once

// Race unfolds in steps, each of which shows one more idea.

#include "demo/lessons/lesson.hpp"
#include "demo/lessons/race/views.hpp"
#include "demo/lessons/source.hpp"

#include <vector>

namespace demo {

enum class RaceStep : std::uint8_t {
    problem,
    code,
    close_up,
    refresh,
    interpolation,
    all,
    program
};

/// What a step shows, and how it sets the loop up when the reader comes to it.
struct StepPlan {
    /// With no lanes, there is no track.
    TrackView track;
    /// With no code, the timeline is shown.
    std::vector<Listing> code{};
    updater::Rate fps = 30;
    /// Whether the race of the step before goes on, on a busy machine. Otherwise a new one begins.
    bool goes_on = false;
};

const StepPlan& plan_of(RaceStep step);

/// `timer_lost` says whether the reader has seen the timer lose frames on a busy machine.
Caption caption_of(RaceStep step, const game::Race& race, const updater::Updater& loop,
                   const Switches& switches, bool timer_lost);

} // namespace demo
