// Actors march 10 px a frame, and the keys 1 to 6 change the fps. Space lights a bomb that one of
// them carries. The bomb removes its neighbours in mid-frame, and the survivors stay in step.

#include <updater/sdl/window.hpp>
#include <updater/updater.hpp>

#include <array>
#include <cmath>
#include <list>
#include <string>

constexpr int width = 1280;
constexpr std::array rates{10, 24, 30, 60, 120, 144};

struct Actor {
    SDL_Rect box;
    int fuse = 0; // The frames until the actor's bomb goes off, or 0 if it has none.
    updater::Handle step{};
};

/// This runs inside the bomb's own function, while the loop is half way along its list.
void explode(updater::Updater& loop, std::list<Actor>& actors, SDL_Rect bomb) {
    actors.remove_if([&](const Actor& actor) {
        const bool is_hit = std::hypot(actor.box.x - bomb.x, actor.box.y - bomb.y) < 130;
        if (is_hit) {
            loop.remove(actor.step);
        }
        return is_hit;
    });
}

void draw(SDL_Renderer* renderer, const std::list<Actor>& actors) {
    SDL_SetRenderDrawColor(renderer, 20, 24, 40, 255);
    SDL_RenderClear(renderer);
    for (const Actor& actor : actors) {
        SDL_SetRenderDrawColor(renderer, 255, actor.fuse > 0 ? 60 : 200, 74, 255);
        SDL_RenderFillRect(renderer, &actor.box);
    }
}

int main(int, char**) {
    updater::sdl::Window window{{.width = width, .height = 720}};
    SDL_RenderSetLogicalSize(window.renderer(), width, 720);
    updater::FrameSource display;
    updater::Updater loop{display};

    std::list<Actor> actors; // A list never moves an actor, so a function can refer to its own.
    for (int i = 0; i < 19 * 11; ++i) {
        Actor& actor = actors.emplace_back(Actor{{i / 11 * 40, 150 + i % 11 * 40, 20, 20}});
        actor.step = loop.add([&] {
            actor.box.x = (actor.box.x + 10) % width;
            if (actor.fuse > 0 && --actor.fuse == 0) {
                explode(loop, actors, actor.box); // The actor is gone after this.
            }
        });
    }
    loop.start(30);

    while (window.is_open()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const int key = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : 0;
            if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE) {
                window.close();
            } else if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_6) {
                loop.set_fps(rates[static_cast<std::size_t>(key - SDL_SCANCODE_1)]);
            } else if (key == SDL_SCANCODE_SPACE && !actors.empty() && event.key.repeat == 0) {
                std::next(actors.begin(), std::ssize(actors) / 2)->fuse = 20;
            }
        }
        display.dispatch(); // This runs the frames that are due.
        window.set_title(std::to_string(std::lround(loop.fps().per_second())) + " fps, " +
                         std::to_string(loop.size()) + " functions. Press 1 to 6, or Space.");
        draw(window.renderer(), actors);
        display.present([&] { SDL_RenderPresent(window.renderer()); });
    }
    return 0;
}
