// A small OpenGL game on a Wayland compositor, judged by the times at which that showed each
// picture. It plays four times, prints a row for each, and fails unless smoothing and low latency
// help.

#include "presentation-time.h"

#include <updater/sdl/present_loop.hpp>
#include <updater/updater.hpp>

#include <SDL_opengl.h>
#include <SDL_syswm.h>

#include <cmath>
#include <cstdio>
#include <deque>
#include <random>
#include <string_view>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using updater::TimePoint;

constexpr auto warm_up = 10s;
constexpr auto measured = 30s;
/// No loop can hide a missed refresh, so this many pictures after one are not judged.
constexpr int excused_pictures = 6;

struct Setup {
    const char* name;
    bool smoothing;
    bool low_latency;
    /// One picture in a hundred then takes from one to two refreshes.
    bool slow_frames;
};

struct Picture {
    TimePoint input_read;
    double game_ms = 0;
    std::optional<TimePoint> shown{};
};

struct Result {
    double stutters = 0; // a minute
    double misses = 0;   // a minute
    double latency_ms = 0;
};

double in_ms(updater::Duration time) {
    return std::chrono::duration<double, std::milli>{time}.count();
}

wp_presentation* find_presentation(wl_display* wayland) {
    static constexpr wl_registry_listener listener{
        [](void* found, wl_registry* registry, uint32_t name, const char* interface, uint32_t) {
            if (std::string_view{interface} == wp_presentation_interface.name) {
                *static_cast<void**>(found) =
                    wl_registry_bind(registry, name, &wp_presentation_interface, 1);
            }
        },
        [](void*, wl_registry*, uint32_t) {}};
    static void* found = nullptr;
    wl_registry_add_listener(wl_display_get_registry(wayland), &listener,
                             static_cast<void*>(&found));
    wl_display_roundtrip(wayland);
    return static_cast<wp_presentation*>(found);
}

/// Has the compositor say when the next picture is shown. Mutter's clock is `steady_clock`.
void await_showing(wp_presentation* presentation, wl_surface* surface, Picture& picture) {
    using Feedback = struct wp_presentation_feedback;
    static constexpr wp_presentation_feedback_listener listener{
        [](void*, Feedback*, wl_output*) {},
        [](void* waiting, Feedback* feedback, uint32_t, uint32_t seconds, uint32_t ns, auto...) {
            static_cast<Picture*>(waiting)->shown = TimePoint{seconds * 1s + ns * 1ns};
            wp_presentation_feedback_destroy(feedback);
        },
        [](void*, Feedback* feedback) { wp_presentation_feedback_destroy(feedback); }};
    wp_presentation_feedback_add_listener(wp_presentation_feedback(presentation, surface),
                                          &listener, &picture);
}

Result judge(const std::deque<Picture>& pictures, double period_ms) {
    Result sum;
    double count = 0;
    int excuses = 0;
    const Picture* last = nullptr;
    for (const Picture& picture : pictures) {
        if (!picture.shown || picture.input_read < pictures.front().input_read + warm_up) {
            continue;
        }
        if (const Picture* const before = std::exchange(last, &picture)) {
            const double shown_ms = in_ms(*picture.shown - *before->shown);
            const bool missed = shown_ms > 1.5 * period_ms;
            excuses = missed ? excused_pictures + 1 : excuses;
            const double error_ms = std::abs(picture.game_ms - before->game_ms - shown_ms);
            sum.stutters += excuses-- <= 0 && error_ms > shown_ms / 4 ? 1 : 0;
            sum.misses += missed ? 1 : 0;
            sum.latency_ms += in_ms(*picture.shown - picture.input_read);
            ++count;
        }
    }
    const double minutes = in_ms(measured) / 60'000;
    return {sum.stutters / minutes, sum.misses / minutes, sum.latency_ms / count};
}

class Player {
public:
    Player() {
        SDL_VERSION(&system_.version);
        if (SDL_GL_CreateContext(window_.native()) == nullptr || SDL_GL_SetSwapInterval(1) != 0 ||
            SDL_GetWindowWMInfo(window_.native(), &system_) != SDL_TRUE ||
            system_.subsystem != SDL_SYSWM_WAYLAND) {
            throw std::runtime_error{"OpenGL on Wayland is needed"};
        }
        presentation_ = find_presentation(system_.info.wl.display);
    }

    Result play(const Setup& setup) {
        std::deque<Picture>& pictures = films_.emplace_back();
        const double period_ms = in_ms(window_.refresh_period());
        updater::FrameSource display;
        updater::Updater loop{display, {.smoothing = setup.smoothing}};
        updater::sdl::PresentLoop presenter{window_.native(), display};
        presenter.set_low_latency(setup.low_latency);
        loop.start(60);

        std::mt19937 dice{1};
        TimePoint input_read;
        const auto draw = [&] {
            const double frames = static_cast<double>(loop.frame()) + loop.alpha();
            pictures.push_back({input_read, frames * 1000 / 60});
            const bool is_slow = setup.slow_frames && dice() % 100 == 0;
            const double work_ms =
                is_slow ? period_ms * std::uniform_real_distribution{1.0, 2.0}(dice) : 2;
            while (Clock::now() < input_read + work_ms * 1ms) {
            }
            glClearColor(static_cast<float>(loop.alpha()), 0, 0, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        };
        const auto present = [&] {
            await_showing(presentation_, system_.info.wl.surface, pictures.back());
            SDL_GL_SwapWindow(window_.native());
        };
        do {
            input_read = Clock::now();
        } while (presenter.refresh({.draw = draw, .present = present}) &&
                 loop.elapsed() < warm_up + measured);

        const Result result = judge(pictures, period_ms);
        std::printf("| %.0f Hz, %s | %.0f | %.0f | %.1f |\n", 1000 / period_ms, setup.name,
                    result.stutters, result.misses, result.latency_ms);
        return result;
    }

private:
    std::deque<std::deque<Picture>> films_; // A picture may be shown after its game is over.
    updater::sdl::Window window_{{.width = 64,
                                  .height = 64,
                                  .flags = SDL_WINDOW_OPENGL | SDL_WINDOW_BORDERLESS,
                                  .renderer = false}};
    SDL_SysWMinfo system_{};
    wp_presentation* presentation_ = nullptr;
};

} // namespace

int main(int, char**) {
    Player player;
    const Result raw = player.play({"slow frames, raw clock", false, false, true});
    const Result smoothed = player.play({"slow frames, smoothed", true, false, true});
    const Result plain = player.play({"plain loop", true, false, false});
    const Result late = player.play({"low latency", true, true, false});
    const bool is_smooth = smoothed.stutters <= std::max(raw.stutters / 4, 4.0);
    const bool is_fresh = late.latency_ms < plain.latency_ms && late.misses <= plain.misses + 3;
    return is_smooth && is_fresh ? 0 : 1;
}
