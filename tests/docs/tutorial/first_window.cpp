// The first step of docs/tutorial.md: a window whose colour changes once a frame.

#include <updater/sdl/window.hpp>
#include <updater/updater.hpp>

int main(int, char**) {
    updater::sdl::Window window{{.title = "Apples", .width = 640, .height = 480}};
    updater::FrameSource display;
    updater::Updater loop{display};

    Uint8 blue = 0;
    loop.add([&] { ++blue; });
    loop.start(30);

    while (window.is_open()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) {
                window.close();
            }
        }
        display.dispatch();
        SDL_SetRenderDrawColor(window.renderer(), 0, 0, blue, 255);
        SDL_RenderClear(window.renderer());
        display.present([&] { SDL_RenderPresent(window.renderer()); });
    }
    return 0;
}
