// A game in a web page, built with Emscripten. The browser owns the loop, and each call of
// requestAnimationFrame is one dispatch. After three seconds it reports to the console, and goes
// on.

#include <emscripten/em_js.h>
#include <emscripten/html5.h>
#include <updater/updater.hpp>

#include <cmath>
#include <cstdio>

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

// clang-format off
EM_JS(void, draw, (double x), {
    const pen = document.querySelector("canvas").getContext("2d");
    pen.fillStyle = "#141828";
    pen.fillRect(0, 0, 640, 360);
    pen.fillStyle = "#ffc84a";
    pen.fillRect(x, 155, 50, 50);
})

EM_JS(int, red_at, (double x, double y), {
    return document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data[0];
})
// clang-format on

namespace {

struct Game {
    updater::FrameSource display;
    updater::Updater loop{display};
    updater::Interpolated<double> x{loop, 295};
    int pictures = 0;
};

bool refresh(double milliseconds, void* state) {
    Game& game = *static_cast<Game*>(state);
    game.display.dispatch(
        updater::TimePoint{std::chrono::round<updater::Duration>(milliseconds * 1ms)});
    draw(game.x.drawn());
    ++game.pictures;
    return true; // This asks for the next refresh.
}

void report(const Game& game) {
    std::printf("frames=%lld pictures=%d seconds=%f red=%d\n", game.loop.frame(), game.pictures,
                Seconds{game.loop.elapsed()}.count(), red_at(game.x.get() + 25, 180));
}

} // namespace

int main() {
    static Game game; // It outlives main, which returns to the browser at once.
    game.display.set_sync(updater::Sync::on);
    game.loop.add([](const updater::Frame& frame) {
        game.x.set(295 + 250 * std::sin(2 * Seconds{frame.time}.count()));
    });
    game.loop.after(3s, [] { report(game); });
    game.loop.start(60);
    emscripten_request_animation_frame_loop(refresh, &game);
}
