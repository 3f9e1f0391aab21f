#include <updater/sdl/window.hpp>
#include <updater/updater.hpp>

int main(int, char**) {
    updater::sdl::Window window{{.title = "My game"}};
    updater::FrameSource display;
    updater::Updater loop{display};

    SDL_Rect actor{0, 300, 50, 50};
    loop.add([&] { actor.x += 10; });
    loop.after(std::chrono::seconds{3}, [&] { window.close(); });
    loop.start(30);

    SDL_Renderer* const renderer = window.renderer();
    while (window.is_open()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) {
                window.close();
            }
        }
        display.dispatch(); // This runs the frames that are due.
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 200, 74, 255);
        SDL_RenderFillRect(renderer, &actor);
        display.present([&] { SDL_RenderPresent(renderer); });
    }
    return 0;
}
