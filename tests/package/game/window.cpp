#include <updater/sdl/present_loop.hpp>
#include <updater/updater.hpp>

int main(int, char**) {
    updater::sdl::Window window{{.title = "My game"}};
    updater::FrameSource display;
    updater::Updater loop{display};

    SDL_Rect actor{0, 300, 50, 50};
    loop.add([&] { actor.x += 10; });
    loop.after(std::chrono::seconds{3}, [&] { window.close(); });
    loop.start(30);

    const auto draw = [&, renderer = window.renderer()] {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 200, 74, 255);
        SDL_RenderFillRect(renderer, &actor);
    };
    updater::sdl::run(window, display, {.draw = draw});
    return 0;
}
