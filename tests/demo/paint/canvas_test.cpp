#include "demo/paint/canvas.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"

#include <algorithm>

using namespace demo;

TEST_CASE("at any window size, the mouse lands on what is drawn under it") {
    const auto [width, height] = GENERATE(std::pair{640, 360}, std::pair{2560, 1440},
                                          std::pair{500, 900}, std::pair{1900, 400});
    const support::Screen screen{width, height};
    Canvas canvas{screen.renderer()};
    canvas.begin();
    canvas.fill({1000, 600, 20, 20}, palette::white);
    const auto pixels = screen.pixels();
    const auto first = static_cast<int>(std::ranges::find(pixels, 0xFFFFFFFF) - pixels.begin());
    const Vec at = canvas.to_page(screen.to_pixels({first % width, first / width}));
    CHECK(at.x == Approx(1000).margin(2));
    CHECK(at.y == Approx(600).margin(2));
}

TEST_CASE("text keeps its place on the page when there are more pixels") {
    const auto width_at = [](int width, int height) {
        const support::Screen screen{width, height};
        Canvas canvas{screen.renderer()};
        canvas.begin();
        return canvas.text_width("The same layout", 20);
    };
    CHECK(width_at(3840, 2160) == Approx(width_at(1280, 720)).epsilon(0.04));
}

TEST_CASE("sprites come back after their textures are lost") {
    const support::Screen screen;
    Sprites sprites{screen.renderer()};
    const bool exact = GENERATE(true, false);
    const auto bomb = [&] {
        return exact ? sprites.exact("bomb", {64, 64}, palette::white)
                     : sprites.scalable("bomb", 64, palette::white);
    };
    const auto show = [&] {
        screen.clear();
        SDL_RenderCopy(screen.renderer(), bomb(), nullptr, nullptr);
        return screen.pixels();
    };
    const auto before = show();
    const std::vector<std::uint32_t> blank(std::size_t{64} * 64);
    SDL_UpdateTexture(bomb(), nullptr, blank.data(), 64 * 4);
    REQUIRE((show() != before));
    support::push_event(SDL_RENDER_DEVICE_RESET);
    CHECK((show() == before));
}

TEST_CASE("a cached picture that a reset has emptied is drawn again, though no event is polled") {
    const support::Screen screen;
    Canvas canvas{screen.renderer()};
    SDL_Texture* layer = nullptr;
    const auto show = [&] {
        canvas.begin();
        canvas.cached("page", Canvas::page, "", [&] {
            layer = SDL_GetRenderTarget(screen.renderer());
            canvas.fill(Canvas::page, palette::white);
        });
        return screen.pixels().front();
    };
    REQUIRE(show() == 0xFFFFFFFF);
    SDL_SetRenderTarget(screen.renderer(), layer);
    screen.clear();
    SDL_SetRenderTarget(screen.renderer(), nullptr);
    REQUIRE(show() == 0xFF000000);
    support::push_event(SDL_RENDER_TARGETS_RESET);
    CHECK(show() == 0xFFFFFFFF);
}

TEST_CASE("a cached picture looks like a fresh one, and is drawn again only when it must be") {
    const support::Screen screen{GENERATE(640, 1000), 400};
    Canvas canvas{screen.renderer()};
    constexpr Box box{100, 200, 400, 100};
    int drawings = 0;
    const auto draw = [&] {
        ++drawings;
        canvas.panel(box, 12, palette::slate);
        canvas.inside(box, {}, [&] { canvas.text("Kept", {20, 50}, 20, palette::cream); });
    };
    const auto show = [&](std::string_view content) {
        canvas.begin();
        canvas.cached("panel", box, content, draw);
        return screen.pixels();
    };
    canvas.begin();
    draw();
    const auto fresh = screen.pixels();
    CHECK((show("a") == fresh));
    CHECK((show("a") == fresh));
    CHECK(drawings == 2);
    show("b");
    CHECK(drawings == 3);
    support::push_event(SDL_RENDER_DEVICE_RESET);
    CHECK((show("b") == fresh));
    CHECK(drawings == 4);
}

TEST_CASE("a small sprite takes its tint and its direction") {
    const support::Screen screen{1280, 720};
    Canvas canvas{screen.renderer()};
    canvas.begin();
    canvas.sprite("disc", {50, 50}, 40, {.tint = {0x10, 0x80, 0xF0, 255}});
    canvas.sprite("flag", {150, 50}, 64);
    canvas.sprite("flag", {250, 50}, 64, {.mirrored = true});
    const auto pixels = screen.pixels();
    const auto at = [&](std::size_t x, std::size_t y) { return pixels.at(y * 1280 + x); };
    CHECK(at(50, 50) == 0xFF1080F0);
    CHECK(at(150 + 12, 37) == 0xFFFFC84A);
    CHECK(at(250 - 13, 37) == 0xFFFFC84A);
    CHECK(at(250 + 12, 37) != 0xFFFFC84A);
}
