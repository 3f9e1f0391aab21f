#include "demo/fuse/screens/prompts.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"

TEST_CASE("a hint has a key cap for each control that it names, and no other") {
    const support::Screen screen{1280, 720};
    demo::Canvas canvas{screen.renderer()};
    const demo::Pilot pilot{demo::Devices{false}, {}};
    const auto caps_in = [&](const std::string& text) {
        canvas.begin();
        demo::draw_hint(canvas, {.text = text}, pilot, {0, 0, 1280, 44}, 100);
        const auto pixels = screen.pixels();
        // This row of pixels crosses the caps above their letters.
        const std::size_t row = std::size_t{1280} * 10;
        const auto on_cap = [&](std::size_t x) { return pixels.at(row + x) == 0xFF48456C; };
        int caps = 0;
        for (std::size_t x = 1; x < 1280; ++x) {
            caps += on_cap(x) && !on_cap(x - 1) ? 1 : 0;
        }
        return caps;
    };
    CHECK(caps_in("Look first.") == 0);
    CHECK(caps_in("Walk with {walk}.") == 1);
    CHECK(caps_in("{bomb} drops one, and so does {bomb}") == 2);
}
