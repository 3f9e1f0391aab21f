// The window, keys and pictures of Apples, the game that docs/tutorial.md builds.

#include "game.hpp"

#include <updater/sdl/window.hpp>

#include <iostream>
#include <string>

namespace {

constexpr SDL_Color sky{176, 222, 245, 255};
constexpr SDL_Color green{58, 132, 74, 255};
constexpr SDL_Color brown{150, 98, 52, 255};
constexpr SDL_Color red{220, 56, 48, 255};
constexpr SDL_Color white{255, 250, 235, 255};
constexpr SDL_Color shade{20, 24, 48, 150};

void box(SDL_Renderer* renderer, SDL_Color color, double x, double y, double w, double h) {
    const SDL_FRect area{static_cast<float>(x), static_cast<float>(y), static_cast<float>(w),
                         static_cast<float>(h)};
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRectF(renderer, &area);
}

void disc(SDL_Renderer* renderer, SDL_Color color, double x, double y, int radius) {
    for (int row = -radius; row < radius; ++row) {
        const double half = std::sqrt(radius * radius - (row + 0.5) * (row + 0.5));
        box(renderer, color, x - half, y + row, 2 * half, 2);
    }
}

void draw_orchard(SDL_Renderer* renderer) {
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    box(renderer, sky, 0, 0, field_width, field_height);
    box(renderer, green, 0, basket_y + 36, field_width, field_height);
    for (int x = 0; x <= field_width; x += 80) {
        disc(renderer, green, x, 20, 64);
    }
}

void draw(SDL_Renderer* renderer, const Game& game, const updater::Updater& loop) {
    draw_orchard(renderer);
    for (const Apple& apple : game.apples) {
        const double y = apple.y.drawn();
        box(renderer, brown, apple.x - 1, y - 20, 3, 10);
        disc(renderer, red, apple.x, y, 14);
    }
    const double x = game.basket.x.drawn();
    box(renderer, brown, x - basket_reach, basket_y, 2 * basket_reach, 10);
    box(renderer, brown, x - basket_reach + 8, basket_y, 2 * basket_reach - 16, 40);

    for (int life = 0; life < game.lives; ++life) {
        disc(renderer, white, 24 + 26 * life, field_height - 24, 9);
    }
    if (loop.paused() || game.phase != Phase::playing) {
        box(renderer, shade, 0, 0, field_width, field_height);
    }
}

void handle(const SDL_Event& event, Game& game, updater::Updater& loop) {
    const Uint8* const held = SDL_GetKeyboardState(nullptr);
    game.basket.steering = held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT];

    if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.sym == SDLK_p) {
        loop.paused() ? loop.resume() : loop.pause();
    }
}

} // namespace

int main(int, char**) {
    updater::sdl::Window window{{.title = "Apples", .width = field_width, .height = field_height}};
    SDL_RenderSetLogicalSize(window.renderer(), field_width, field_height);
    SDL_SetRenderDrawBlendMode(window.renderer(), SDL_BLENDMODE_BLEND);

    updater::FrameSource display;
    updater::Updater loop{display};
    Game game{loop, std::random_device{}()};
    loop.add([&] {
        window.set_title("Apples: " + std::to_string(game.score));
        if (game.phase == Phase::finished) {
            window.close();
        }
    });
    loop.start(30);

    while (window.is_open()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) {
                window.close();
            }
            handle(event, game, loop);
        }
        display.dispatch();
        draw(window.renderer(), game, loop);
        display.present([&] { SDL_RenderPresent(window.renderer()); });
    }

    std::cout << "Apples caught: " << game.score << ". Lives left: " << game.lives << ".\n";
    return 0;
}
