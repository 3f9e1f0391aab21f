#include "demo/lessons/loop_keys.hpp"

#include "demo/stage/tabs.hpp"

#include <algorithm>
#include <array>

namespace demo {
namespace {

using updater::Rate;

constexpr std::array preset_rates{10, 24, 30, 60, 120, 144};
constexpr double slowest_scale = 1.0 / 64;
constexpr double fastest_scale = 64;

/// From 59.94, one up is 60 and one down is 59.
void nudge_fps(updater::Updater& loop, bool up) {
    const double fps = loop.fps().per_second();
    const auto next = static_cast<std::int64_t>(up ? std::floor(fps) + 1 : std::ceil(fps) - 1);
    loop.set_fps(std::clamp(next, Rate::min_fps, Rate::max_fps));
}

} // namespace

void step_preset_rate(updater::Updater& loop, bool up) {
    const double fps = loop.fps().per_second();
    if (up && fps < preset_rates.back()) {
        loop.set_fps(*std::ranges::upper_bound(preset_rates, fps));
    } else if (!up && fps > preset_rates.front()) {
        loop.set_fps(*(std::ranges::lower_bound(preset_rates, fps) - 1));
    }
}

KeyTable loop_keys(Stage& stage, updater::Updater& loop, SceneId id) {
    const auto scale_time = [&loop](std::size_t which) {
        const double scale = loop.time_scale() * (which == 0 ? 0.5 : 2);
        loop.set_time_scale(std::clamp(scale, slowest_scale, fastest_scale));
    };
    const auto step = [&loop] {
        loop.pause();
        loop.step();
    };
    const auto toggle_smoothing = [&stage, &loop] {
        loop.set_smoothing(!loop.smoothing());
        stage.meter.clear_history();
    };
    return {
        {{SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3, SDL_SCANCODE_4, SDL_SCANCODE_5,
          SDL_SCANCODE_6},
         "1–6",
         "Run at 10, 24, 30, 60, 120 or 144 fps.",
         [&loop](std::size_t which) { loop.set_fps(preset_rates.at(which)); }},
        {{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN},
         "Up Down",
         "Run one frame a second more or fewer.",
         [&loop](std::size_t which) { nudge_fps(loop, which == 0); },
         true},
        {{SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET},
         "[  ]",
         "Halve or double the speed of time.",
         scale_time},
        {{SDL_SCANCODE_P}, "P", "Pause, or go on.", always([&loop] {
             loop.paused() ? loop.resume() : loop.pause();
         })},
        {{SDL_SCANCODE_PERIOD}, ".", "Pause, and run a single frame.", always(step), true},
        {{SDL_SCANCODE_S}, "S", "Stop the loop, or start it from zero.", always([&loop] {
             loop.running() ? loop.stop() : loop.start();
         })},
        {{SDL_SCANCODE_R}, "R", "Begin this scene again.", always([&stage, id] {
             stage.wanted_scene = id;
         })},
        {{SDL_SCANCODE_I}, "I", "Turn interpolation off or on.", always([&stage] {
             stage.settings.interpolate = !stage.settings.interpolate;
         })},
        {{SDL_SCANCODE_M}, "M", "Turn smoothing off or on.", always(toggle_smoothing)},
        {{SDL_SCANCODE_L}, "L", "Be a busy machine: 40 ms, spikes or jitter.", always([&stage] {
             stage.load.cycle();
         })},
        {{SDL_SCANCODE_H}, "H", "Hang for one second.", always([&stage] { stage.load.stall(); })},
        {{SDL_SCANCODE_D}, "D", "Show or hide the full panel of figures.", always([&stage] {
             stage.settings.details = !stage.settings.details;
         })},
        {{SDL_SCANCODE_TAB}, "Tab", "Go to the next scene.", always([&stage, id] {
             stage.wanted_scene = scene_after(id);
         })},
        {{SDL_SCANCODE_F11}, "F11", "Fill the screen.", always([&stage] {
             stage.wants_fullscreen_toggled = true;
         })},
        {{SDL_SCANCODE_ESCAPE}, "Esc", "Quit.", always([&stage] { stage.wants_to_quit = true; })},
    };
}

} // namespace demo
