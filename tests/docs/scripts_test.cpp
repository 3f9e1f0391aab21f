// The examples of docs/scripts.md. examples.cmake checks that the page still quotes them exactly.

#include "support/catch.hpp"
#include "support/interrupted.hpp"

#include <algorithm>
#include <vector>

using support::Interrupted;
using support::Rig;

TEST_CASE("recipe: a door that waits for a knock") {
    Interrupted game;
    updater::Scope& scope = game.world;
    const auto grumble = game.writer('g');
    double angle = 0;

    updater::Signal<> knock;
    scope.run([&]() -> updater::Script {
        while (co_await updater::first_of(knock, 5s) == 1) {
            grumble();
        }
        co_await updater::during(500ms, [&](double progress) { angle = 90 * progress; });
    });

    game.play(500);
    CHECK(game.log == "gg");
    knock.emit();
    game.play(1 + 12);
    CHECK(angle == Approx(90 * 12 / 23.5));
    game.play(12);
    CHECK(angle == 90);
}

TEST_CASE("recipe: a listener takes the damage at once") {
    Rig rig;
    updater::Scope scope{rig.loop};
    int health = 100;
    updater::Signal<int> hit;
    scope.on(hit, [&](int damage) { health -= damage; });
    hit.emit(10);
    CHECK(health == 90);
}

TEST_CASE("recipe: an eased tween starts slowly") {
    Interrupted game;
    updater::Scope& scope = game.world;
    double opacity = 0;
    scope.run(updater::during(400ms, [&](double t) { opacity = t * t * (3 - 2 * t); }));
    game.play(1 + 5);
    CHECK(opacity == Approx(0.1746).margin(0.0001));
    game.play(14);
    CHECK(opacity == 1);
}

TEST_CASE("recipe: a script waits until another has ended or been removed") {
    Interrupted game;
    updater::Scope& scope = game.world;
    const updater::Handle other = scope.run(300ms);
    scope.run([&]() -> updater::Script {
        co_await updater::until([&] { return !scope.contains(other); });
        game.log += "gone";
    });
    game.play(13);
    if (GENERATE(false, true)) {
        scope.remove(other);
    } else {
        game.play(2);
    }
    CHECK(game.log.empty());
    game.play(1);
    CHECK(game.log == "gone");
}

TEST_CASE("recipe: a race gives a signal's value") {
    Interrupted game;
    const updater::Signal<int> hit;
    int taken = 0;
    game.world.run([&]() -> updater::Script {
        int damage = 0;
        const auto take_hit = [&]() -> updater::Script { damage = co_await hit; };
        co_await updater::first_of(take_hit(), 3s);
        taken = damage;
    });
    game.play(141);
    hit.emit(7);
    game.play(1);
    CHECK(taken == 7);
}

TEST_CASE("recipe: a script that is saved and loaded goes on in the same frames") {
    Interrupted played;
    Interrupted next_day;
    const Interrupted* playing = &played;
    std::vector<std::int64_t> frames;
    int wave = 0;
    const auto spawn = [&](int /*number*/) { frames.push_back(playing->world_frames); };
    const auto waves = [&]() -> updater::Script {
        while (wave < 3) {
            spawn(++wave);
            co_await 1250ms;
        }
    };
    const auto load = [&](updater::Scope& scope, int saved_wave, updater::Duration saved_left) {
        wave = saved_wave;
        scope.reschedule(scope.run(waves), saved_left);
    };
    const updater::Handle script = played.world.run(waves);
    played.play(GENERATE(1, 20, 59, 75));
    next_day.world_frames = played.world_frames;
    playing = &next_day;
    load(next_day.world, wave, *played.world.remaining(script));
    next_day.play(200);
    CHECK(frames == std::vector<std::int64_t>{0, 59, 118}); // A frame's timers precede its count.
}

TEST_CASE("recipe: a door that is saved in mid-swing goes on from there, and pays once") {
    struct Door {
        bool is_swinging = false;
        double open = 0;
    };
    Interrupted game;
    updater::Scope scope = game.world.child();
    const auto pay_reward = game.writer('$');
    Door door;

    const auto swing = [&](const updater::Frame& frame) {
        door.open = std::min(door.open + frame.seconds() / 0.7, 1.0);
        if (door.open == 1) {
            door.is_swinging = false;
            pay_reward();
            scope.remove(frame.self());
        }
    };
    const auto load = [&](const Door& saved) {
        door = saved;
        if (door.is_swinging) {
            scope.add(swing);
        }
    };

    load({.is_swinging = true});
    const int saved_after = GENERATE(1, 20, 32, 33);
    for (int frame = 1; frame <= 40; ++frame) {
        game.play(1);
        REQUIRE(door.open == Approx(std::min(frame / 32.9, 1.0)));
        if (frame == saved_after) {
            scope.clear();
            load(std::exchange(door, {}));
        }
    }
    CHECK(game.log == "$");
}
