#include "support/catch.hpp"
#include "support/screen.hpp"

#include <updater/sdl/present_loop.hpp>

using namespace updater;

TEST_CASE("a refresh takes events, dispatches, draws and presents, until it is told to quit") {
    support::Screen screen;
    FrameSource display;
    std::string log;
    TimePoint event_time;
    support::push_event(SDL_USEREVENT);
    display.request([&](TimePoint now) {
        log += "dispatch ";
        CHECK(event_time <= now);
    });
    const auto event = [&](const SDL_Event& seen, TimePoint when) {
        log += seen.type == SDL_USEREVENT ? "event " : "";
        event_time = when;
    };
    const auto presented = [&] {
        log += "presented";
        support::push_event(SDL_QUIT);
    };
    sdl::run(screen, display, {event, [&] { log += "draw "; }, presented});
    CHECK(log == "event dispatch draw presented");
}

TEST_CASE("a window that cannot be seen is not drawn, but its game goes on") {
    support::Screen screen;
    SDL_HideWindow(screen.native());
    FrameSource display;
    int draws = 0;
    int refreshes = 0;
    display.request([&](TimePoint) { ++refreshes; });
    sdl::run(screen, display, {.draw = [&] { ++draws; }, .presented = [&] { screen.close(); }});
    CHECK(refreshes == 1);
    CHECK(draws == 0);
}
