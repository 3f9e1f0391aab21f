#include "support/catch.hpp"
#include "support/screen.hpp"

#include <updater/sdl/detail/events.hpp>
#include <updater/sdl/present_loop.hpp>
#include <updater/updater.hpp>

#include <stdexcept>
#include <thread>

using namespace updater;

namespace {

using Clock = std::chrono::steady_clock;

/// A present loop whose refreshes are short, so that tests need not wait for them.
struct Host {
    Host() { loop.set_limit(1000); }

    void refresh(int times, const sdl::Hooks& hooks) {
        while (times-- > 0) {
            REQUIRE(loop.refresh(hooks));
        }
    }

    void push_window_event(SDL_WindowEventID change) const {
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.windowID = SDL_GetWindowID(screen.native());
        event.window.event = static_cast<Uint8>(change);
        SDL_PushEvent(&event);
    }

    /// Calls `fn` in every dispatch from now on.
    void each_dispatch(const std::function<void(TimePoint)>& fn) {
        display.request([this, fn](TimePoint now) {
            each_dispatch(fn);
            fn(now);
        });
    }

    support::Screen screen;
    FrameSource display;
    sdl::PresentLoop loop{screen, display};
};

bool no() {
    return false;
}

} // namespace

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

TEST_CASE("a game's own window and present get one refresh a call") {
    const support::Screen video;
    const auto window = sdl::own(SDL_CreateWindow("own", 0, 0, 64, 64, 0), "no window");
    FrameSource display;
    sdl::PresentLoop loop{window.get(), display};
    std::string log;
    const sdl::Hooks hooks{.draw = [&] { log += "draw "; }, .present = [&] { log += "swap "; }};
    CHECK(loop.refresh(hooks));
    CHECK(loop.refresh(hooks));
    loop.close();
    CHECK_FALSE(loop.refresh(hooks));
    CHECK(log == "draw swap draw swap ");
    CHECK_THROWS_WITH(sdl::PresentLoop(nullptr, display), ContainsSubstring("needs a window"));
}

TEST_CASE("a game can refuse a quit, and accept a later one") {
    Host host;
    int asked = 0;
    const sdl::Hooks hooks{.should_quit = [&] { return ++asked == 2; }};
    support::push_event(SDL_QUIT);
    CHECK(host.loop.refresh(hooks));
    CHECK(host.screen.is_open());
    support::push_event(SDL_QUIT);
    CHECK_FALSE(host.loop.refresh(hooks));
    CHECK_FALSE(host.screen.is_open());
}

TEST_CASE("an event's time is when SDL stamped it") {
    Host host;
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    event.common.timestamp = SDL_GetTicks() - 400;
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    TimePoint stamped;
    host.refresh(1, {.event = [&](const SDL_Event& seen, TimePoint when) {
                     stamped = seen.type == SDL_USEREVENT ? when : stamped;
                 }});
    CHECK(Clock::now() - stamped >= 400ms);
    CHECK(Clock::now() - stamped < 10s);
}

TEST_CASE("the source is told when presents do not wait") {
    Host host;
    host.loop.set_limit(std::nullopt);
    host.refresh(1, {});
    CHECK(host.display.sync() != Sync::off);
    SECTION("because vsync is off") {
        host.loop.set_vsync(false);
        host.refresh(1, {});
    }
    SECTION("because nothing is presented") {
        SDL_HideWindow(host.screen.native());
        host.refresh(1, {});
    }
    CHECK(host.display.sync() == Sync::off);
}

TEST_CASE("an unchanged picture is drawn only when the window has lost it") {
    Host host;
    int draws = 0;
    int dispatches = 0;
    host.each_dispatch([&](TimePoint) { ++dispatches; });
    const sdl::Hooks hooks{.draw = [&] { ++draws; }, .should_draw = no};
    host.refresh(3, hooks);
    CHECK(draws == 1);
    host.push_window_event(GENERATE(SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SIZE_CHANGED));
    host.refresh(3, hooks);
    CHECK(draws == 2);
    CHECK(dispatches == 6);
}

TEST_CASE("an idle game sleeps until its next frame is due") {
    Host host;
    host.refresh(1, {});
    const TimePoint due = Clock::now() + 40ms;
    host.refresh(1, {.should_draw = no, .next_due = [&] { return due; }});
    CHECK(Clock::now() >= due);
}

TEST_CASE("a paused game sleeps until an event, and that time passes before the event is handled") {
    Host host;
    host.refresh(1, {});
    std::string log;
    host.each_dispatch([&](TimePoint) { log += "dispatch "; });
    std::thread user;
    const auto never = [&] {
        user = std::thread{[] {
            std::this_thread::sleep_for(100ms);
            support::push_event(SDL_USEREVENT);
        }};
        return std::nullopt;
    };
    host.refresh(1, {.should_draw = no, .next_due = never});
    host.refresh(1, {.event = [&](const SDL_Event&, TimePoint) { log += "event "; }});
    user.join();
    CHECK(log == "dispatch dispatch event dispatch ");
}

TEST_CASE("a post wakes a paused game, and no hook sees the event that does it") {
    Host host;
    Updater game{host.display};
    game.start(60);
    game.pause();
    int events = 0;
    const auto count = [&](const SDL_Event&, TimePoint) { ++events; };
    host.refresh(1, {});
    const auto post_and_sleep = [&] {
        game.post([&] { game.resume(); });
        return std::nullopt;
    };
    host.refresh(1, {.event = count, .should_draw = no, .next_due = post_and_sleep});
    CHECK_FALSE(game.paused());
    host.refresh(1, {.event = count});
    CHECK(events == 0);
}

TEST_CASE("a present loop keeps to its source's settings and clock, and takes back its own") {
    support::Screen screen;
    FrameSource display;
    TimePoint now{1h};
    display.set_clock([&] { return now; }, [&](TimePoint wake) { now = wake; });
    const auto time_for_ten_refreshes = [&](std::optional<Rate> limit) {
        sdl::PresentLoop loop{screen.native(), display, false};
        if (limit) {
            loop.set_limit(limit);
        }
        loop.refresh({});
        const TimePoint start = now;
        for (int refresh = 0; refresh < 10; ++refresh) {
            loop.refresh({});
        }
        return now - start;
    };
    CHECK(time_for_ten_refreshes(10) == 1s);
    CHECK(time_for_ten_refreshes(std::nullopt) == 10 * screen.refresh_period());

    display.set_limit(5);
    display.set_sync(Sync::on);
    const TimePoint start = now;
    int refreshes = 0;
    const auto presented = [&] { ++refreshes == 10 ? screen.close() : void(); };
    sdl::run(screen, display, {.presented = presented});
    CHECK(now - start == 2s);
    CHECK(display.sync() == Sync::on);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
namespace {

/// Does what Windows does in a drag: it keeps `SDL_PollEvent` from returning, and meanwhile reports
/// the window as exposed five times. A virtual joystick is the means, since SDL updates it there.
struct Drag {
    explicit Drag(Host& dragged) : host{dragged} {
        REQUIRE(SDL_InitSubSystem(SDL_INIT_JOYSTICK) == 0);
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.userdata = this;
        description.Update = [](void* self) { static_cast<Drag*>(self)->hold_the_poll(); };
        REQUIRE(SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description)) != nullptr);
        reports_left = 5;
    }
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;
    ~Drag() { SDL_QuitSubSystem(SDL_INIT_JOYSTICK); }

    void hold_the_poll() {
        for (; reports_left > 0; --reports_left) {
            std::this_thread::sleep_for(3ms);
            host.push_window_event(SDL_WINDOWEVENT_EXPOSED);
        }
    }

    Host& host;
    int reports_left = 0;
};

} // namespace

TEST_CASE("the game runs and draws while a drag keeps the poll from returning") {
    Host host;
    host.loop.set_vsync(false);
    const Drag drag{host};
    std::vector<TimePoint> times;
    host.each_dispatch([&](TimePoint now) { times.push_back(now); });
    int draws_in_drag = 0;
    host.refresh(1, {.draw = [&] { draws_in_drag += drag.reports_left > 0 ? 1 : 0; }});
    CHECK(draws_in_drag == 5);
    CHECK(times.size() == 6);
    CHECK(std::ranges::is_sorted(times));
}

TEST_CASE("an exception in a drag comes out of the refresh once SDL has returned") {
    Host host;
    const Drag drag{host};
    CHECK_THROWS_WITH(host.loop.refresh({.draw = [] { throw std::runtime_error{"ouch"}; }}),
                      "ouch");
    CHECK(drag.reports_left == 0);
}

#ifdef __linux__
namespace {
bool polls_as_sdl_2_0_20 = false;
}

/// This takes the place of SDL's own. In SDL 2.0.20, a poll that takes no event does not pump.
extern "C" int SDL_PollEvent(SDL_Event* event) {
    return event == nullptr && polls_as_sdl_2_0_20 ? SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)
                                                   : SDL_WaitEventTimeout(event, 0);
}

TEST_CASE("an idle game with a gamepad pumps events, even where a poll does not") {
    Host host;
    Drag gamepad{host};
    host.refresh(1, {});
    const auto next_due = [&] {
        polls_as_sdl_2_0_20 = true;
        gamepad.reports_left = 1;
        return Clock::now() + 1s;
    };
    host.refresh(1, {.should_draw = no, .next_due = next_due});
    CHECK(std::exchange(polls_as_sdl_2_0_20, false));
    CHECK(gamepad.reports_left == 0);
}
#endif
#endif

TEST_CASE("where SDL's wait may be 16 ms late, an idle sleep leaves it that much sooner") {
    using sdl::detail::wait_for_sdl;
    CHECK(wait_for_sdl(33ms, "windows", {2, 26, 5}) == 17ms);
    CHECK(wait_for_sdl(33ms, "windows", {2, 30, 0}) == 33ms);
    CHECK(wait_for_sdl(33ms, "x11", {2, 26, 5}) == 33ms);
}
