#include "demo/lessons/race/steps.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using game::Race;
using Lane = Race::Lane;

Caption caption_on_all(const updater::Updater& loop, Load::Kind load) {
    if (!loop.smoothing()) {
        return {"Without smoothing, a refresh that is a little early or late can get a frame too "
                "few or too many.",
                "Press [4] for 60 fps, and [L] until it says jitter. Then [M] evens out the top "
                "runner's footprints."};
    }
    switch (load) {
    case Load::Kind::slow:
        return {
            "Refreshes now come only every 40 ms. Both of Updater's runners stay with the flag.",
            "Press [L] again for sudden delays."};
    case Load::Kind::spikes:
        return {"Now and then a refresh comes very late. Updater catches up, but the timer never "
                "gets those frames back.",
                "Press [L] again for small, constant delays, or [H] to hang for a whole second."};
    case Load::Kind::jitter:
        return {"Each refresh now comes a little late, by a different amount. Smoothing corrects "
                "the clock's readings for that jitter.",
                "Press [M] to turn smoothing off, or Enter to see how to use Updater."};
    case Load::Kind::none:
        break;
    }
    return {"Here are all four ways together.",
            "Change the fps, and press [L] to make the machine busy."};
}

} // namespace

const StepPlan& plan_of(RaceStep step) {
    // They are in the order of `RaceStep`.
    static const std::vector<StepPlan> plans{
        {.track = {.lanes = {Lane::updater}, .flag = false},
         .code_title = "The runner's function, and what the keys do",
         .code = {{"walker.hpp", "void step()"}, {"loop_keys.cpp", "void choose_rate"}},
         .key_line = "x += 10"},
        {.track = {.lanes = {Lane::rearmed_timer}},
         .code_title = "A timer that sets itself again",
         .code = {{"race.cpp", "void Race::move_by_timer"}},
         .key_line = "deadline_ = now"},
        {.track = {.lanes = {Lane::per_refresh}},
         .code_title = "This is called once a refresh",
         .code = {{"race.cpp", "void Race::move_by_refresh"}},
         .key_line = "+= 10"},
        {.track = {.lanes = {Lane::updater, Lane::rearmed_timer}},
         .code_title = "What Updater does in each refresh",
         .code = {{"driver.cpp", "pacer_.advance"}, {"driver.cpp", "while (pacer_.due()"}},
         .key_line = "while",
         .load = Load::Kind::slow,
         .timeline = true},
        {.track = {.lanes = {Lane::updater, Lane::interpolated}, .flag = false, .footprints = true},
         .code_title = "Frames set an Interpolated value, and refreshes draw it",
         .code = {{"race.cpp", "void Race::move_smoothly"},
                  {"race.cpp", "if (lane == Lane::interpolated"}},
         .key_line = "drawn()",
         .fps = 10},
        {.track = {.lanes = {Race::lanes.begin(), Race::lanes.end()}, .footprints = true},
         .code_title = "What moves each of the four",
         .code = {{"walker.hpp", "scope.add"},
                  {"race.cpp", "scope_.add([this] { glide_"},
                  {"race.cpp", "move_by_timer"},
                  {"race.cpp", "move_by_refresh"}},
         .timeline = true},
        {.track = {.lanes = {Lane::updater}, .flag = false},
         .code_title = "In each actor",
         .code = {{"walker.hpp", "struct Walker"}},
         .key_line = "scope.add"},
    };
    return plans.at(static_cast<std::size_t>(step));
}

Caption caption_of(RaceStep step, const Race& race, const updater::Updater& loop,
                   const Switches& switches) {
    const double fps = loop.fps().per_second();
    const bool is_busy = switches.load.kind() != Load::Kind::none;
    switch (step) {
    case RaceStep::rate:
        return {fmt::format("Updater runs a game's frames on time. This runner goes 10 px a frame: "
                            "at {:.4g} frames a second (fps), {:.0f} px a second.",
                            fps, 10 * fps * loop.time_scale()),
                fps == 30 ? "Press the keys [1] to [6] to change the fps, and watch the speed."
                          : "So frames must run on time. Press Enter to see what goes wrong when a "
                            "simple timer runs them."};
    case RaceStep::timer:
        return {
            fmt::format("A simple timer moves this runner. The flag shows where the clock says "
                        "it should be{}.",
                        race.lead(Lane::rearmed_timer) < -2 ? ", and it has fallen behind" : ""),
            is_busy ? "Each time that the timer is late, it loses that time for good. Press "
                      "Enter to try another way."
                    : "Press [L] to make the machine busy, and watch the gap."};
    case RaceStep::refresh:
        return {"Each new picture on your screen is a refresh. This runner moves once a refresh, "
                "so its speed is the screen's.",
                fps == 30 ? "The camera follows the flag. Press [1] to [6]: the flag goes faster "
                            "or slower, and the runner takes no notice."
                          : "On a faster screen the whole game would run faster. Press Enter to "
                            "see what Updater does."};
    case RaceStep::updater:
        return {"In each refresh, Updater runs all the frames that are due by the clock. It keeps "
                "up even on a busy machine.",
                is_busy ? "The machine is busy now. Below, Updater runs several frames in one "
                          "refresh when it must. Press Enter to go on."
                        : "Press [L] to make the machine busy again, or Enter to go on."};
    case RaceStep::interpolation:
        return {switches.interpolate ? "Each refresh leaves a footprint. The top runner waits and "
                                       "jumps; interpolation draws the other between its frames."
                                     : "Without interpolation, both runners are drawn only where a "
                                       "frame left them, so their footprints pile up.",
                switches.interpolate ? "It is plainest at 10 fps. Press [I] to turn interpolation "
                                       "off and on, and then Enter to go on."
                                     : "Press [I] to turn it on again."};
    case RaceStep::all:
        return caption_on_all(loop, switches.load.kind());
    case RaceStep::your_own:
        break;
    }
    return {"In your own game, make a loop. The lit line ties a method to its object, and the "
            "scope removes it when the object dies.",
            "Press Enter to see what happens when a bomb removes actors in the middle of a frame."};
}

} // namespace demo
