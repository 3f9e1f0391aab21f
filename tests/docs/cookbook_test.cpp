// The recipes of docs/cookbook.md. examples.cmake checks that the page still quotes them exactly.

#include "support/catch.hpp"
#include "support/interrupted.hpp"
#include "support/swap_chain.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <optional>
#include <tuple>
#include <vector>

using support::Interrupted;
using support::Rig;

namespace {

enum class Event { run_pressed, run_released, fire_pressed, mouse_moved };

} // namespace

TEST_CASE("recipe: after a pause menu, no key sticks and no stale press fires or is heard") {
    Interrupted game;
    updater::Updater& loop = game.loop;
    updater::FrameSource& display = game.source;
    updater::InputQueue<Event> input;
    const updater::Signal<> key;
    int shots = 0;
    int heard_in_menu = 0;
    bool key_is_down = false;
    bool running = false;
    const auto run_key_is_down = [&] { return key_is_down; };
    const auto send = [&](Event event, int times) {
        key_is_down = event == Event::run_pressed || (key_is_down && event != Event::run_released);
        while (times-- > 0) {
            REQUIRE(input.push(game.now, event));
            key.emit();
        }
    };
    game.world.add([&](const updater::Frame& frame) {
        for (const Event event : input.take(frame)) {
            running = event == Event::run_pressed || (running && event != Event::run_released);
            shots += event == Event::fire_pressed ? 1 : 0;
        }
    });
    const auto choose_with_keys = [&]() -> updater::Script {
        for (;; ++heard_in_menu) {
            co_await key;
        }
    };

    updater::Updater menu{display};
    menu.run(choose_with_keys);
    const auto open_menu = [&] {
        loop.pause();
        menu.start(60);
    };
    const auto close_menu = [&] {
        menu.stop();
        input.clear();
        running = run_key_is_down(); // With SDL, ask SDL_GetKeyboardState.
        loop.resume();
    };

    for (int visit = 1; visit <= 2; ++visit) {
        send(Event::run_pressed, 1);
        send(Event::mouse_moved, 1000);
        game.play(20);
        CHECK(running);
        open_menu();
        game.refresh(2);
        send(Event::fire_pressed, 5);
        send(Event::run_released, 1);
        CHECK(game.seconds(1) == 0);
        close_menu();
        game.play(20);
        CHECK(heard_in_menu == 6 * visit);
        CHECK_FALSE(running);
        CHECK(shots == 0);
    }
}

TEST_CASE("recipe: a camera follows what is drawn") {
    Interrupted game;
    updater::Updater& loop = game.loop;
    updater::Scope& world = game.world;

    updater::Interpolated<double> x{loop, 0};
    world.add([&] { x.set(x.get() + 10); });
    double camera = 0;
    loop.on_refresh([&](const updater::Refresh& refresh) {
        camera += (x.drawn() - camera) * (1 - std::exp(-5 * refresh.seconds()));
    });

    game.play(20);
    game.seconds(3);
    const double before = camera;
    game.refresh();
    CHECK(camera - before == Approx(470.0 / 60).epsilon(0.001));
}

TEST_CASE("recipe: slow motion ends after the same real time, however slow it is") {
    Interrupted game;
    updater::Updater& loop = game.loop;
    updater::FrameSource& display = game.source;

    updater::Updater real_time{display};
    real_time.start(60);
    loop.set_time_scale(0.25);
    real_time.after(2s, [&] { loop.set_time_scale(1); });

    loop.set_time_scale(GENERATE(0.25, 0.0));
    game.world.hold();
    loop.pause();
    game.refresh(119);
    CHECK(loop.time_scale() < 1);
    game.refresh(2);
    CHECK(loop.time_scale() == 1);
}

TEST_CASE("recipe: one actor in slow motion") {
    Interrupted game;
    updater::Scope& world = game.world;
    const auto walk = game.writer('w');
    const auto shoot = game.writer('s');

    updater::Updater slow{world.child()};
    slow.add(walk);
    slow.every(70ms, shoot);
    slow.set_time_scale(0.5);
    slow.start();

    game.play(188); // 4 s
    CHECK(std::ranges::count(game.log, 'w') == 94);
    CHECK(std::ranges::count(game.log, 's') == 28);
}

TEST_CASE("recipe: AI at 10 Hz is drawn in small steps") {
    Interrupted game;
    updater::Scope& world = game.world;

    updater::Updater ai{world.child()};
    updater::Interpolated<double> x{ai, 0};
    ai.add([&] { x.set(x.get() + 10); });
    ai.start(10);

    double last = 0;
    game.loop.on_refresh([&] {
        CHECK(x.drawn() >= last);
        CHECK(x.drawn() <= last + 2.5); // A frame of the AI lasts four or five of the world's.
        last = x.drawn();
    });
    game.play(94);
    CHECK(x.get() == 200);
}

TEST_CASE("recipe: a cutscene that is skipped ends in one frame, as if it had been watched") {
    const updater::Signal<> any_key;
    enum class Ending { plain, key, never };
    const auto show = [&](bool skips, Ending ending) {
        Interrupted game;
        updater::Scope& world = game.world;
        int letters = 0;
        int blinks = 0;
        double x = 0;
        const auto blink = [&]() -> updater::Script {
            for (;; ++blinks) {
                co_await 130ms;
            }
        };
        const auto intro = [&]() -> updater::Script {
            for (; letters < 300; ++letters) {
                co_await 10ms;
            }
            co_await updater::first_of(updater::during(2s, [&](double t) { x = 300 * t; }),
                                       blink());
            co_await updater::until([&] { return x == 300; });
            if (ending == Ending::key) {
                co_await any_key;
            } else if (ending == Ending::never) {
                co_await blink();
            }
        };

        updater::Updater cutscene{world.child()};
        const updater::Handle script = cutscene.run(intro);
        cutscene.start();
        const auto skip = [&] {
            const updater::Duration limit = cutscene.time() + 10min;
            while (cutscene.contains(script) && cutscene.time() < limit) {
                cutscene.advance(1);
            }
        };

        game.play(20);
        if (skips) {
            world.defer(skip);
        }
        game.play(skips ? 1 : 300);
        return std::tuple{letters, x, blinks, cutscene.contains(script)};
    };
    CHECK(show(false, Ending::plain) == std::tuple{300, 300.0, 15, false});
    CHECK(show(true, Ending::plain) == std::tuple{300, 300.0, 15, false});
    CHECK(show(true, Ending::key) == std::tuple{300, 300.0, 15, true});
    CHECK(std::get<bool>(show(true, Ending::never)));
}

TEST_CASE("recipe: a hit-stop loses no damage, takes no input, and ends") {
    Interrupted game;
    updater::Scope& world = game.world;
    const updater::Signal<int> hit;
    const updater::Signal<> jump_key;
    const auto jump = game.writer('j');
    int health = 100;

    world.on(hit, [&](int damage) {
        health -= damage;
        world.hold_for(70ms);
    });
    world.on(jump_key, [&] {
        if (!world.held()) {
            jump();
        }
    });

    game.play(20);
    hit.emit(10);
    hit.emit(10);
    jump_key.emit();
    CHECK(health == 80);
    game.loop.pause();
    game.seconds(1);
    game.loop.advance(3);
    CHECK(world.held());
    game.loop.advance(1);
    jump_key.emit();
    CHECK(game.log == "j");
}

TEST_CASE("recipe: a cooldown does not drift while the trigger is down, and saves up no shots") {
    Interrupted game;
    updater::Scope& world = game.world;
    const auto shoot = game.writer('s');
    bool trigger_is_down = true;

    const updater::Handle gun = world.run([&]() -> updater::Script {
        for (;;) {
            co_await updater::until([&] { return trigger_is_down; });
            shoot();
            co_await 70ms;
        }
    });

    game.play(std::int64_t{47} * 60);
    CHECK(game.log.size() == 857);
    trigger_is_down = false;
    game.play(50);
    CHECK_FALSE(world.remaining(gun));
    trigger_is_down = true;
    game.play(1);
    CHECK(game.log.size() == 858);
    CHECK(std::chrono::round<std::chrono::milliseconds>(*world.remaining(gun)) == 70ms);
}

TEST_CASE("recipe: a game that is saved and loaded fires its timers in the same frames") {
    Interrupted played;
    Rig next_day{47};
    const Rig* playing = &played;
    std::vector<std::int64_t> frames;
    const auto spawn = [&] { frames.push_back(playing->loop.frame()); };
    const auto explode = [&] { frames.push_back(-playing->loop.frame()); };
    updater::Handle spawner = played.world.every(250ms, spawn);
    updater::Handle fuse = played.world.after(1s, explode);

    struct Saved {
        std::int64_t frame;
        updater::Duration spawner;
        std::optional<updater::Duration> fuse; // It is empty if the fuse is not burning.
    };
    const auto save = [&](const updater::Updater& loop) {
        return Saved{loop.frame(), *loop.remaining(spawner), loop.remaining(fuse)};
    };
    const auto load = [&](updater::Updater& loop, const Saved& saved) {
        spawner = loop.every(250ms, spawn, saved.spawner);
        if (saved.fuse) {
            fuse = loop.after(*saved.fuse, explode);
        }
        loop.set_frame(saved.frame);
    };

    played.play(GENERATE(1, 2, 13, 30, 46, 60));
    load(next_day.loop, save(played.loop));
    frames.clear();
    played.loop.advance(200);
    const std::vector<std::int64_t> expected = std::exchange(frames, {});
    playing = &next_day;
    next_day.loop.advance(200);
    CHECK(frames == expected);
    CHECK(frames.size() >= 17);
}

TEST_CASE("recipe: no burst follows a level that loads within a frame") {
    Interrupted rig;
    rig.play(20);
    updater::Updater& loop = rig.loop;
    const auto load_level = rig.writer('l');

    loop.defer([&] {
        load_level();
        loop.resync();
    });

    while (rig.log.empty()) {
        rig.refresh();
    }
    CHECK(rig.jump(2s) == 0);
    CHECK(rig.seconds(1) == 47);
}

TEST_CASE("recipe: a loading screen") {
    Interrupted rig;
    rig.play(20);
    updater::Updater& loop = rig.loop;
    updater::FrameSource& display = rig.source;
    std::promise<int> file;
    const auto read_level = [&] { return file.get_future().get(); };
    const auto turn_spinner = rig.writer('s');
    int level = 0;

    updater::Updater screen{display};
    screen.add(turn_spinner);
    screen.start(60);
    loop.pause();
    const auto loader = std::async(std::launch::async, [&] {
        screen.post([&, loaded = read_level()] {
            level = loaded;
            screen.stop();
            loop.resume();
        });
    });

    const std::int64_t frames_while_loading = rig.seconds(1);
    file.set_value(7);
    loader.wait();
    CHECK(frames_while_loading == 0);
    CHECK(rig.log.size() >= 58);
    rig.refresh(4);
    CHECK(level == 7);
    CHECK(rig.seconds(1) == 47);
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
    Interrupted game;
    game.play(20);
    updater::Updater& loop = game.loop;
    updater::Interpolated<double> heading{loop, 340};
    game.world.add([&] { heading.set(10); });
    const auto drawn_heading = [&] {
        const double turn = std::remainder(heading.get() - heading.previous(), 360);
        return heading.previous() + turn * loop.alpha();
    };
    game.play(1);
    CHECK(drawn_heading() == Approx(340 + 30 * loop.alpha()));
}

TEST_CASE("recipe: a game follows a server whose clock is fast, and does not overshoot a stall") {
    Interrupted rig;
    rig.play(20);
    updater::Updater& loop = rig.loop;
    const auto follow = [&](std::int64_t server_frame) {
        const std::int64_t behind = server_frame - loop.frame();
        if (behind > 6) {
            loop.resync(); // The jump takes the place of the frames that are owed.
            loop.advance(behind);
        } else {
            loop.set_time_scale(std::max(1 + 0.02 * static_cast<double>(behind), 0.0));
        }
    };
    const updater::TimePoint joined_at = rig.now;
    const std::int64_t joined_in = loop.frame();
    for (int refresh = 1; refresh <= 1200; ++refresh) {
        refresh == 600 ? rig.jump(1s) : rig.refresh();
        const std::int64_t server_frame = joined_in + (rig.now - joined_at) * 48 / 1s;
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
