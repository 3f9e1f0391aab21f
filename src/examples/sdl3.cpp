// A game for SDL3, whose main callbacks own the loop. It runs for three seconds.

#define SDL_MAIN_USE_CALLBACKS
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <updater/updater.hpp>

#include <iostream>
#include <memory>

using namespace std::chrono_literals;

struct Game {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    updater::FrameSource display;
    updater::Updater loop{display};
    updater::Interpolated<float> x{loop, 25};
    int pictures = 0;
};

SDL_AppResult SDL_AppInit(void** state, int, char**) {
    auto* const game = new Game;
    *state = game;
    if (!SDL_CreateWindowAndRenderer("SDL3", 640, 360, 0, &game->window, &game->renderer)) {
        std::cerr << "cannot open a window: " << SDL_GetError() << '\n';
        return SDL_APP_FAILURE;
    }
    SDL_SetRenderVSync(game->renderer, 1);
    game->loop.add([game] { game->x.set(game->x.get() + 6); });
    game->loop.after(3s, [game] { game->loop.stop(); });
    game->loop.start(30);
    return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppEvent(void*, SDL_Event* event) {
    return event->type == SDL_EVENT_QUIT ? SDL_APP_SUCCESS : SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppIterate(void* state) {
    Game& game = *static_cast<Game*>(state);
    game.display.dispatch();

    const SDL_FRect actor{game.x.drawn(), 155, 50, 50};
    SDL_SetRenderDrawColor(game.renderer, 20, 24, 40, 255);
    SDL_RenderClear(game.renderer);
    SDL_SetRenderDrawColor(game.renderer, 255, 200, 74, 255);
    SDL_RenderFillRect(game.renderer, &actor);
    game.display.present([&] { SDL_RenderPresent(game.renderer); });
    ++game.pictures;
    return game.loop.running() ? SDL_APP_CONTINUE : SDL_APP_SUCCESS;
}

void SDL_AppQuit(void* state, SDL_AppResult) {
    const std::unique_ptr<Game> game{static_cast<Game*>(state)};
    std::cout << "frames=" << game->loop.frame() << " pictures=" << game->pictures
              << " seconds=" << game->loop.elapsed() / 1.0s << '\n';
    SDL_DestroyRenderer(game->renderer);
    SDL_DestroyWindow(game->window);
}
