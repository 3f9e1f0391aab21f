#include "support/catch.hpp"
#include "support/screen.hpp"

#include <updater/sdl/detail/fit.hpp>

#include <array>

using namespace updater::sdl;

namespace {

std::array<int, 4> fitted(SDL_Rect window, updater::sdl::detail::Borders borders, SDL_Rect usable) {
    const SDL_Rect place = updater::sdl::detail::fit(window, borders, usable);
    return {place.x, place.y, place.w, place.h};
}

} // namespace

TEST_CASE("a window can be made with flags and without a renderer") {
    WindowConfig config = support::unseen(320, 180);
    config.flags = SDL_WINDOW_BORDERLESS | SDL_WINDOW_HIDDEN;
    config.renderer = false;
    const Window window{config};
    const Uint32 flags = SDL_GetWindowFlags(window.native());
    CHECK((flags & (SDL_WINDOW_BORDERLESS | SDL_WINDOW_RESIZABLE)) == SDL_WINDOW_BORDERLESS);
    CHECK_FALSE(window.visible());
    CHECK(window.renderer() == nullptr);
    CHECK(window.to_pixels({30, 20}).x == 30);
}

TEST_CASE("a window as large as the screen shrinks until its title bar and the task bar show") {
    // At 150% scaling, 1920x1080 is 1280x720 points, of which the task bar takes 48.
    CHECK(fitted({0, 0, 1280, 720}, {31, 8, 8, 8}, {0, 0, 1280, 672}) ==
          std::array{77, 31, 1125, 633});
}

TEST_CASE("a window that has room keeps its size, and moves only if it must") {
    CHECK(fitted({320, 180, 1280, 720}, {31, 8, 8, 8}, {0, 0, 1920, 1032}) ==
          std::array{320, 180, 1280, 720});
    CHECK(fitted({-1900, 10, 800, 600}, {30, 0, 0, 0}, {-1920, 25, 1920, 700}) ==
          std::array{-1900, 55, 800, 600});
    CHECK(fitted({5, 5, 800, 600}, {30, 0, 0, 0}, {0, 0, 0, 0}) == std::array{5, 5, 800, 600});
}

TEST_CASE("a window that nobody sees keeps any size") {
    CHECK(support::Screen{2000, 1500}.pixels().size() == 3'000'000);
}
