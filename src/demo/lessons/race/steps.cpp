#include "demo/lessons/race/steps.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using Lane = game::Race::Lane;

Caption caption_on_all(const updater::Updater& loop, Load::Kind load) {
    if (!loop.smoothing()) {
        return {"Without smoothing, a refresh that is a little early or late can get a frame too "
                "few or too many.",
                load != Load::Kind::jitter ? "Press [L] until it says jitter."
                : loop.fps() != 60
                    ? "Press [4] for 60 fps, where that shows best."
                    : "Watch the top runner's bars, and press [M] to turn smoothing on again."};
    }
    switch (load) {
    case Load::Kind::slow:
        return {"Refreshes now come only every 40 ms. Who stays with the flag?",
                "Press [L] again for sudden delays."};
    case Load::Kind::spikes:
        return {"Now and then a refresh comes very late. Who makes up for it?",
                "Press [L] again for small, constant delays."};
    case Load::Kind::jitter:
        if (!loop.stats().locked) {
            return {"Each refresh now comes a little late. Updater can smooth that out only once "
                    "it finds a screen's vsync, and has found none.",
                    "Press Enter to see a program on Updater."};
        }
        return {"Each refresh now comes a little late, by a different amount. Updater smooths that "
                "jitter out of the clock's readings.",
                "Press [M] to turn smoothing off, or Enter to see a program on Updater."};
    case Load::Kind::none:
        break;
    }
    return {"Here are all four ways together. As before, each bar is one refresh's move.",
            "Change the fps, and press [L] to make the machine busy."};
}

} // namespace

const StepPlan& plan_of(RaceStep step) {
    constexpr std::string_view runners = source_of("runners.hpp");
    constexpr std::string_view one_step = cut(runners, "void run_frame");
    constexpr std::string_view blended = cut(runners, "struct BlendedRunner");
    const TrackView duel{{Lane::rearmed_timer, Lane::updater}};
    // They are in the order of `RaceStep`.
    static const std::vector<StepPlan> plans{
        {duel,
         {{"The timer calls this", one_step, {"x += 10"}},
          {"Updater calls this", one_step, {"x += 10"}}}},
        {.track = duel,
         .code = {{"The simple timer", cut(runners, "void refresh(double"), {"if", "wait ="}},
                  {"Updater's rule, in plain C++",
                   cut(source_of("plain_loop.hpp"), "void refresh"),
                   {"while", "wait +="}}},
         .goes_on = true},
        {.track = duel, .goes_on = true},
        {{.lanes = {Lane::updater, Lane::per_refresh}, .flag = false},
         {{"The lower runner", cut(runners, "void refresh()")}}},
        {.track = {.lanes = {Lane::interpolated, Lane::updater}, .flag = false, .strides = true},
         .code = {{"In each frame", cut(blended, "void run_frame"), {"old_x = x"}},
                  {"In each refresh",
                   cut(blended, "double where_to_draw"),
                   {"old_x + (x - old_x) * alpha"}}},
         .fps = 10},
        {{.lanes = {game::Race::lanes.begin(), game::Race::lanes.end()}, .strides = true}},
        {{},
         {{"src/examples/first.cpp",
           source_of("first.cpp"),
           {"loop.add", "loop.remove", "loop.pause()", "loop.start", "display.dispatch()",
            "loop.time()", "loop.frame()"}}}},
    };
    return plans.at(static_cast<std::size_t>(step));
}

Caption caption_of(RaceStep step, const game::Race& race, const updater::Updater& loop,
                   const Switches& switches, bool timer_lost) {
    switch (step) {
    case RaceStep::problem:
        return {fmt::format("Both runners go 10 px a frame, and should get {:.4g} frames a second "
                            "(fps). The flag keeps that pace by the clock.",
                            loop.fps().per_second()),
                timer_lost
                    ? "The timer has lost frames, and never gets them back. Press Enter to see why."
                : switches.load.kind() == Load::Kind::none
                    ? "Press [L] to make the machine busy. Who will keep up?"
                    : "The machine is busy now, so its pictures come late. Who will keep up?"};
    case RaceStep::code:
        return {"Each new picture is a refresh. Both loops count down a wait for the next frame, "
                "which goes below 0 if that is late.",
                "The timer begins a fresh wait, and so forgets how late it was. Updater adds to "
                "the wait, and runs every frame that is due."};
    case RaceStep::close_up:
        return {"Below is a close-up of a few refreshes. Compare the frames that were due with "
                "those that each loop ran.",
                race.dropped() > std::chrono::milliseconds{500}
                    ? "Updater made up 0.25 s and gave up the rest, so that a game does not rush "
                      "after a hang. Press Enter to go on."
                    : "Press [H] to hang for a whole second. Will Updater make up all of it?"};
    case RaceStep::refresh:
        return {"Why not simply run one frame in each refresh? The lower runner does that.",
                switches.load.kind() == Load::Kind::none
                    ? "Press [L] for fewer refreshes, as on a slower screen. Whose speed changes?"
                    : "The lower runner's speed is the screen's, while Updater's follows only the "
                      "fps keys. Try them, and press Enter."};
    case RaceStep::interpolation:
        return {"Each bar shows how far a runner moved in one refresh. A refresh that has no new "
                "frame leaves a gap.",
                switches.interpolate
                    ? "That is interpolation: the frames are the same, but the "
                      "upper runner is drawn between the last two. Press Enter."
                    : "Press [I] to interpolate the upper runner, by the code below. "
                      "What happens to its bars?"};
    case RaceStep::all:
        return caption_on_all(loop, switches.load.kind());
    case RaceStep::program:
        break;
    }
    return {
        "This is a whole program on the library. Its display is the source of refreshes, and its "
        "loop counts the frames.",
        "Press Enter to see what happens when a bomb removes functions in the middle of a frame."};
}

} // namespace demo
