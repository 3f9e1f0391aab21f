// The recipes of docs/cookbook.md. examples.cmake checks that the page still quotes them exactly.

#include "support/catch.hpp"
#include "support/rig.hpp"
#include "support/swap_chain.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <optional>

using support::Rig;

namespace {

enum class Event { run_pressed, run_released, fire_pressed, mouse_moved };

} // namespace

TEST_CASE("recipe: after a pause menu, no key sticks and no stale press fires") {
    Rig rig;
    updater::Updater& world = rig.loop;
    updater::FrameSource& display = rig.source;
    updater::InputQueue<Event> input;
    int menu_frames = 0;
    int shots = 0;
    bool key_is_down = false;
    bool running = false;
    const auto run_key_is_down = [&] { return key_is_down; };
    const auto send = [&](Event event, int times) {
        key_is_down = event == Event::run_pressed || (key_is_down && event != Event::run_released);
        while (times-- > 0) {
            static_cast<void>(input.push(rig.now, event));
        }
    };
    world.add([&](const updater::Frame& frame) {
        for (const Event event : input.take(frame)) {
            running = event == Event::run_pressed || (running && event != Event::run_released);
            shots += event == Event::fire_pressed ? 1 : 0;
        }
    });

    updater::Updater menu{display};
    menu.add([&] { ++menu_frames; });
    const auto open_menu = [&] {
        world.pause();
        menu.start(60);
    };
    const auto close_menu = [&] {
        menu.stop();
        input.clear();
        running = run_key_is_down(); // With SDL, ask SDL_GetKeyboardState.
        world.resume();
    };

    send(Event::run_pressed, 1);
    rig.refresh();
    CHECK(running);
    open_menu();
    send(Event::fire_pressed, 5);
    send(Event::mouse_moved, 2000);
    send(Event::run_released, 1);
    CHECK(rig.seconds(1) == 0);
    close_menu();
    CHECK(rig.seconds(1) >= 59);
    CHECK(menu_frames == Approx(59).margin(1));
    CHECK_FALSE(running);
    CHECK(shots == 0);
}

TEST_CASE("recipe: a camera follows what is drawn") {
    Rig rig{25};
    updater::Updater& loop = rig.loop;

    updater::Interpolated<double> x{loop, 0};
    loop.add([&] { x.set(x.get() + 10); });
    double camera = 0;
    loop.on_refresh([&](const updater::Refresh& refresh) {
        camera += (x.drawn() - camera) * (1 - std::exp(-5 * refresh.seconds()));
    });

    rig.seconds(3);
    const double before = camera;
    rig.refresh();
    CHECK(camera - before == Approx(250.0 / 60).epsilon(0.001));
}

TEST_CASE("recipe: slow motion") {
    Rig rig;
    updater::Updater& loop = rig.loop;

    loop.set_time_scale(0.25);
    loop.after(500ms, [&] { loop.set_time_scale(1); }); // This takes 2 s on the wall clock.

    CHECK(rig.seconds(1) == 15);
    rig.seconds(1);
    CHECK(rig.seconds(1) == 60);
}

TEST_CASE("recipe: a timer that slow motion does not stretch") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    updater::FrameSource& display = rig.source;

    updater::Updater real_time{display};
    real_time.start(60);
    loop.set_time_scale(0);
    real_time.after(2s, [&] { loop.set_time_scale(1); });

    CHECK(rig.seconds(2) == 0);
    CHECK(rig.seconds(1) == Approx(60).margin(2));
}

TEST_CASE("recipe: an actor in hit-stop is drawn standing still") {
    Rig rig{30};
    updater::Updater& loop = rig.loop;

    updater::Scope world{loop};
    updater::Scope actor = world.child();
    updater::Interpolated<double> x{loop, 0};
    actor.add([&] { x.set(x.get() + 10); });
    const auto hit_stop = [&] {
        world.hold();
        loop.after(updater::Frames{6}, &updater::Scope::release, &world);
    };

    rig.refresh(2);
    hit_stop();
    for (int refresh = 0; refresh < 12; ++refresh) {
        rig.refresh();
        REQUIRE(x.drawn() == 10);
    }
    rig.refresh(8);
    CHECK(x.get() == 50);
}

TEST_CASE("recipe: a cooldown") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    int shots = 0;

    updater::Handle cooldown;
    const auto try_to_shoot = [&] {
        if (!loop.contains(cooldown)) {
            ++shots;
            cooldown = loop.after(250ms, [] {});
        }
    };

    loop.add(try_to_shoot);
    rig.seconds(1);
    CHECK(shots == 4);
}

TEST_CASE("recipe: 10 Hz AI beside 120 Hz physics") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    const auto think = rig.writer('t');
    const auto move_bodies = rig.writer('m');
    const auto follow_player = rig.writer('f');

    loop.set_fps(120);
    loop.every(100ms, think);
    loop.add(follow_player, updater::Priority{1}); // It runs after all else has moved.
    loop.add(move_bodies);

    rig.seconds(1);
    CHECK(std::ranges::count(rig.log, 't') == 10);
    CHECK(std::ranges::count(rig.log, 'm') == 120);
    CHECK(rig.log.ends_with("tmf"));
}

TEST_CASE("recipe: a script") {
    Rig rig;
    updater::Scope scope{rig.loop};
    const auto explode = rig.writer('e');
    bool smoke_has_cleared = false;
    const auto regrow = rig.writer('r');

    scope.run([&]() -> updater::Script {
        co_await 2s;
        explode();
        co_await updater::until([&] { return smoke_has_cleared; });
        co_await updater::Frames{5};
        regrow();
    });

    rig.seconds(3);
    CHECK(rig.log == "e");
    smoke_has_cleared = true;
    rig.refresh(6);
    CHECK(rig.log == "er");
}

TEST_CASE("recipe: a game that is saved and loaded fires its timer in the same frame") {
    Rig rig;
    Rig next_day;
    std::int64_t exploded_in = 0;
    const auto explode = [&](const updater::Frame& frame) { exploded_in = frame.index; };
    updater::Handle fuse = rig.loop.after(2s, explode);

    struct Saved {
        std::int64_t frame;
        std::optional<updater::Duration> fuse; // It is empty if the fuse is not burning.
    };
    const auto save = [&](const updater::Updater& loop) {
        return Saved{loop.frame(), loop.remaining(fuse)};
    };
    const auto load = [&](updater::Updater& loop, const Saved& saved) {
        if (saved.fuse) {
            fuse = loop.after(*saved.fuse, explode);
        }
        loop.set_frame(saved.frame);
    };

    rig.refresh(GENERATE(1, 2, 3, 61, 119));
    load(next_day.loop, save(rig.loop));
    next_day.seconds(3);
    CHECK(exploded_in == 120);
}

TEST_CASE("recipe: no burst follows a level that loads within a frame") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    const auto load_level = rig.writer('l');

    loop.defer([&] {
        load_level();
        loop.resync();
    });

    CHECK(rig.next_log() == "l");
    CHECK(rig.jump(2s) == 0);
    CHECK(rig.seconds(1) == 60);
}

TEST_CASE("recipe: a loading screen") {
    Rig rig;
    updater::Updater& world = rig.loop;
    updater::FrameSource& display = rig.source;
    std::promise<int> file;
    const auto read_level = [&] { return file.get_future().get(); };
    const auto turn_spinner = rig.writer('s');
    int level = 0;

    updater::Updater screen{display};
    screen.add(turn_spinner);
    screen.start(60);
    world.pause();
    const auto loader = std::async(std::launch::async, [&] {
        screen.post([&, loaded = read_level()] {
            level = loaded;
            screen.stop();
            world.resume();
        });
    });

    const std::int64_t frames_while_loading = rig.seconds(1);
    file.set_value(7);
    loader.wait();
    CHECK(frames_while_loading == 0);
    CHECK(rig.log.size() >= 58);
    rig.refresh(4);
    CHECK(level == 7);
    CHECK(rig.seconds(1) == 60);
}

TEST_CASE("recipe: a whole host keeps time and never spins, with vsync or without") {
    const bool vsync = GENERATE(true, false);
    support::SwapChain screen{{.vsync = vsync}, 1};
    updater::TimePoint now;
    bool open = true;
    int pictures = 0;
    const auto poll_events = [&] { open = now < updater::TimePoint{10s}; };
    const auto draw = [&](double) { ++pictures; };
    const auto swap = [&] { now = screen.present(now + 1ms); };

    updater::FrameSource display;
    display.set_clock([&] { return now; }, [&](updater::TimePoint wake) { now = wake; });
    updater::Updater loop{display};
    loop.start(30);
    while (open) {
        poll_events();
        display.dispatch();
        draw(loop.alpha());
        display.present([&] { swap(); });
    }

    CHECK(display.sync() == (vsync ? updater::Sync::on : updater::Sync::off));
    CHECK(pictures == Approx(600).epsilon(0.1));
    CHECK(loop.frame() == Approx(300).margin(1));
}

TEST_CASE("recipe: an angle is drawn the short way round") {
    Rig rig{30};
    updater::Updater& loop = rig.loop;
    updater::Interpolated<double> heading{loop, 340};
    loop.add([&] { heading.set(10); });
    const auto drawn_heading = [&] {
        const double turn = std::remainder(heading.get() - heading.previous(), 360);
        return heading.previous() + turn * loop.alpha();
    };
    rig.refresh();
    CHECK(drawn_heading() == Approx(355));
}

TEST_CASE("recipe: an actor that is reused leaves no streak") {
    Rig rig{30};
    constexpr double speed = 10;
    updater::Interpolated<double> x{rig.loop, 900};
    const auto respawn = [&](double at) {
        x.teleport(at);
        x.set(at + speed); // Leave this out to begin at rest.
    };
    rig.loop.defer([&] { respawn(100); });
    rig.refresh();
    CHECK(x.drawn() == Approx(105));
}

TEST_CASE("recipe: a game follows a server whose clock is fast, and does not overshoot a stall") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    const auto follow = [&](std::int64_t server_frame) {
        const std::int64_t behind = server_frame - loop.frame();
        if (behind > 6) {
            loop.resync();
            loop.advance(behind);
        } else {
            loop.set_time_scale(std::max(1 + 0.02 * static_cast<double>(behind), 0.0));
        }
    };
    for (int refresh = 1; refresh <= 1200; ++refresh) {
        refresh == 600 ? rig.jump(1s) : rig.refresh();
        const std::int64_t server_frame = rig.now.time_since_epoch() * 61 / 1s;
        follow(server_frame);
        REQUIRE(std::abs(server_frame - loop.frame()) <= 2);
    }
}

TEST_CASE("recipe: a host that does its own waiting has low latency too") {
    updater::FrameSource display;
    updater::Throttle throttle;
    support::SwapChain screen{{.jitter_ms = 0.1}, 1};
    updater::TimePoint clock;
    updater::TimePoint input_read;
    bool open = true;
    const auto now = [&] { return clock; };
    const auto sleep_until = [&](updater::TimePoint time) { clock = time; };
    const auto draw = [&] { input_read = std::exchange(clock, clock + 2ms); };
    const auto present = [&] {
        clock = screen.present(clock);
        open = clock < updater::TimePoint{20s};
    };
    throttle.set_low_latency(true);
    while (open) {
        display.dispatch(throttle.timestamp(now()));
        draw();
        const updater::TimePoint ready = now();
        present();
        sleep_until(throttle.next(ready, now()));
        display.set_sync(throttle.sync());
    }
    CHECK(screen.shown() - input_read < 4ms);
}
