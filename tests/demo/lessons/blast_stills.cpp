// Writes the pictures of the README's animation, in order, into the current folder.

#include "files/streams.hpp"
#include "demo/lessons/classroom.hpp"
#include "demo/paint/picture.hpp"

#include <fmt/format.h>

#include <iostream>

namespace {

void write_stills() {
    support::Classroom room{demo::SceneId::bomb, {896, 504}};
    int count = 0;
    const auto film = [&](int refreshes_apart) {
        room.app.draw(room.canvas);
        demo::write_atomically(fmt::format("{:03}.png", count++),
                               demo::capture(room.screen.renderer(), false));
        room.wait(refreshes_apart);
    };
    room.wait(130);
    room.press(SDL_SCANCODE_V);
    while (!room.caption().starts_with("The cursor calls the bomb")) {
        room.press(SDL_SCANCODE_RIGHT);
    }
    room.press(SDL_SCANCODE_LEFT, 5);
    room.press(SDL_SCANCODE_P);
    while (!room.app.scene().still()) {
        film(18);
    }
    for (int rest = 0; rest < 14; ++rest) {
        film(0);
    }
}

} // namespace

int main() {
    try {
        write_stills();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
