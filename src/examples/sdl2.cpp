// A game that draws with SDL2's renderer. P pauses it, and it then sleeps. It refuses the first
// request to quit, and pauses to ask for a second.

#include <updater/sdl/present_loop.hpp>
#include <updater/updater.hpp>

#include <cmath>
#include <iostream>
#include <utility>

int main(int, char**) {
    const updater::sdl::WindowConfig config{.title = "P pauses", .width = 640, .height = 360};
    updater::sdl::Window window{config};
    updater::FrameSource display;
    updater::Updater loop{display};

    updater::Interpolated<float> x{loop, 295};
    loop.add([&](const updater::Frame& frame) {
        x.set(295 + 250 * std::sin(static_cast<float>(frame.index) / 15));
    });
    loop.start(30);

    bool asked_to_quit = false;
    int pictures = 0;
    updater::sdl::Hooks hooks;
    hooks.event = [&](const SDL_Event& event, updater::TimePoint) {
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_p && event.key.repeat == 0) {
            loop.paused() ? loop.resume() : loop.pause();
            window.set_title(loop.paused() ? "P resumes" : "P pauses");
            asked_to_quit = false;
        }
    };
    hooks.draw = [&, renderer = window.renderer()] {
        const SDL_FRect actor{x.drawn(), 155, 50, 50};
        SDL_SetRenderDrawColor(renderer, 20, 24, 40, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 200, 74, 255);
        SDL_RenderFillRectF(renderer, &actor);
        ++pictures;
    };
    hooks.should_quit = [&] {
        loop.pause();
        window.set_title("Close again to quit, or press P to play on");
        return std::exchange(asked_to_quit, true);
    };
    hooks.should_draw = [&] { return !loop.paused(); };
    hooks.next_due = [&] { return loop.next_due(); };
    updater::sdl::run(window, display, hooks);

    std::cout << "frames=" << loop.frame() << " pictures=" << pictures
              << " seconds=" << std::chrono::duration<double>{loop.elapsed()}.count() << '\n';
    return 0;
}
