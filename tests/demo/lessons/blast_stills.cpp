// Writes the pictures of the README's animation, in order, into the current folder.

#include "demo/paint/picture.hpp"
#include "demo/visit.hpp"
#include "files/disk.hpp"

#include <fmt/format.h>

#include <iostream>

namespace {

void write_stills() {
    support::Visit visit{demo::SceneId::bomb, {896, 504}};
    int count = 0;
    const auto film = [&](int refreshes_apart) {
        visit.picture();
        files::write_atomically(fmt::format("{:03}.png", count++),
                                demo::capture(visit.renderer(), false));
        visit.wait(refreshes_apart);
    };
    visit.tap({SDL_SCANCODE_END, SDL_SCANCODE_SPACE});
    visit.wait(130);
    visit.tap(SDL_SCANCODE_V);
    while (!visit.app.scene().still()) {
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
