// The recipes of docs/cookbook.md. examples.cmake checks that the page still quotes them exactly.

#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>
#include <cmath>

using support::Rig;

TEST_CASE("recipe: a pause menu") {
    Rig rig;
    updater::Updater& world = rig.loop;
    updater::FrameSource& display = rig.source;
    int menu_frames = 0;

    updater::Updater menu{display};
    menu.add([&] { ++menu_frames; });
    const auto open_menu = [&] {
        world.pause();
        menu.start(60);
    };
    const auto close_menu = [&] {
        menu.stop();
        world.resume();
    };

    open_menu();
    CHECK(rig.seconds(1) == 0);
    close_menu();
    CHECK(rig.seconds(1) >= 59);
    CHECK(menu_frames == Approx(59).margin(1));
}

TEST_CASE("recipe: slow motion") {
    Rig rig;
    updater::Updater& loop = rig.loop;

    loop.set_time_scale(0.25);
    loop.after(500ms, [&] { loop.set_time_scale(1); }); // game time: 2 s on the wall clock

    CHECK(rig.seconds(1) == 15);
    rig.seconds(1);
    CHECK(rig.seconds(1) == 60);
}

TEST_CASE("recipe: hit-stop") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    int x = 0;

    updater::Scope world{loop};
    updater::Scope actor = world.child();
    actor.add([&] { x += 10; });
    const auto hit_stop = [&] {
        world.hold();
        loop.after(updater::Frames{6}, &updater::Scope::release, &world);
    };

    hit_stop();
    rig.refresh(10);
    CHECK(x == 40);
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
    loop.add(follow_player, updater::Priority{1}); // the camera, after all else has moved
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

TEST_CASE("recipe: your own loop") {
    bool open = true;
    updater::TimePoint clock;
    double drawn = 0;
    const auto now = [&] { return clock; };
    const auto draw = [&](double at) { drawn = at; };
    const auto present = [&] { open = (clock += 10ms) <= updater::TimePoint{50ms}; };

    updater::FrameSource display;
    updater::Updater loop{display};
    double previous = 0;
    double x = 0;
    loop.add([&] { previous = std::exchange(x, x + 10); });
    loop.start(30);
    while (open) {
        display.dispatch(now()); // std::chrono::steady_clock::now()
        draw(std::lerp(previous, x, loop.alpha()));
        present(); // waits for vsync
    }

    CHECK(drawn == Approx(15));
}
