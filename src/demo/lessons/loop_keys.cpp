#include "demo/lessons/lesson.hpp"
#include "demo/stage/tabs.hpp"

#include <algorithm>

namespace demo {
namespace {

using updater::Rate;
using updater::Updater;

constexpr double slowest_scale = 1.0 / 64;
constexpr double fastest_scale = 64;

/// From 59.94, one up is 60 and one down is 59.
void nudge_fps(Updater& loop, bool up) {
    const double fps = loop.fps().per_second();
    const auto next = static_cast<std::int64_t>(up ? std::floor(fps) + 1 : std::ceil(fps) - 1);
    loop.set_fps(std::clamp(next, Rate::min_fps, Rate::max_fps));
}

} // namespace

KeyTable Lesson::loop_keys() {
    Updater& loop = this->loop();
    const auto scale_time = [&](std::size_t which) {
        const double scale = loop.time_scale() * (which == 0 ? 0.5 : 2);
        loop.set_time_scale(std::clamp(scale, slowest_scale, fastest_scale));
    };
    const auto run_one_frame = [&] {
        loop.pause();
        loop.step();
    };
    const auto toggle_smoothing = [&] {
        loop.set_smoothing(!loop.smoothing());
        stage_.meter.clear_history();
    };
    const auto toggle = [this](Panel panel) {
        return [this, panel] { show_panel(switches_.panel == panel ? Panel::none : panel); };
    };
    const auto escape = [this] {
        if (showing_help_) {
            showing_help_ = false;
        } else if (switches_.panel != Panel::none) {
            show_panel(Panel::none);
        } else if (!close_view()) {
            stage_.wants_to_quit = true;
        }
    };
    return {
        {{SDL_SCANCODE_RETURN}, "Go on to the next step or scene.", [this] { go_to(step() + 1); }},
        {{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT},
         "Go back or on by one step.",
         [this](std::size_t which) { go_to(step() + (which == 0 ? -1 : 1)); }},
        {{SDL_SCANCODE_END},
         "Skip to the overview, in Race or Bomb.",
         [this] { go_to(steps_.overview); }},
        {{SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3, SDL_SCANCODE_4, SDL_SCANCODE_5,
          SDL_SCANCODE_6},
         "Run at 10, 24, 30, 60, 120 or 144 fps.",
         [&](std::size_t which) { loop.set_fps(preset_rates.at(which)); }},
        {{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN},
         "Run one frame a second more or fewer.",
         [&](std::size_t which) { nudge_fps(loop, which == 0); },
         true},
        {{SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET},
         "Halve or double the speed of time.",
         scale_time},
        {{SDL_SCANCODE_P},
         "Pause, or go on.",
         [&] { loop.paused() ? loop.resume() : loop.pause(); }},
        {{SDL_SCANCODE_PERIOD}, "Pause, and run a single frame.", run_one_frame, true},
        {{SDL_SCANCODE_S},
         "Stop the loop, or start it from zero.",
         [&] { loop.running() ? loop.stop() : loop.start(); }},
        {{SDL_SCANCODE_R}, "Begin this scene again.", [&] { stage_.wanted_scene = id_; }},
        {{SDL_SCANCODE_I},
         "Turn interpolation off or on.",
         [&] { switches_.interpolate = !switches_.interpolate; }},
        {{SDL_SCANCODE_M}, "Turn smoothing off or on.", toggle_smoothing},
        {{SDL_SCANCODE_L},
         "Be a busy machine: 40 ms, spikes or jitter.",
         [&] { switches_.load.cycle(); }},
        {{SDL_SCANCODE_H}, "Hang for one second.", [&] { switches_.load.stall(); }},
        {{SDL_SCANCODE_TAB},
         "Go to the next scene.",
         [&] { stage_.wanted_scene = scene_after(id_); }},
        {{SDL_SCANCODE_F11}, "Fill the screen.", [&] { stage_.wants_fullscreen_toggled = true; }},
        {{SDL_SCANCODE_ESCAPE}, "Close what is open, or else quit.", escape},
        {{SDL_SCANCODE_O}, "Show or hide what is scheduled, by origin.", toggle(Panel::census)},
        {{SDL_SCANCODE_D}, "Show or hide the full panel of figures.", toggle(Panel::details)},
        {{SDL_SCANCODE_F1}, "Open or close this page.", [&] { showing_help_ = !showing_help_; }},
    };
}

} // namespace demo
