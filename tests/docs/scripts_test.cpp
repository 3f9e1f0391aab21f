// The examples of docs/scripts.md. examples.cmake checks that the page still quotes them exactly.

#include "support/catch.hpp"
#include "support/rig.hpp"

#include <vector>

using support::Rig;

TEST_CASE("recipe: a door that waits for a knock") {
    Rig rig;
    updater::Scope scope{rig.loop};
    const auto grumble = rig.writer('g');
    double angle = 0;

    updater::Signal<> knock;
    scope.run([&]() -> updater::Script {
        while (co_await updater::first_of(knock, 5s) == 1) {
            grumble();
        }
        co_await updater::during(500ms, [&](double progress) { angle = 90 * progress; });
    });

    rig.seconds(11);
    CHECK(rig.log == "gg");
    knock.emit();
    rig.refresh(16);
    CHECK(angle == Approx(45));
    rig.seconds(1);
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
    Rig rig;
    updater::Scope scope{rig.loop};
    double opacity = 0;
    scope.run(updater::during(400ms, [&](double t) { opacity = t * t * (3 - 2 * t); }));
    rig.refresh(1 + 6);
    CHECK(opacity == Approx(5.0 / 32));
    rig.refresh(18);
    CHECK(opacity == 1);
}

TEST_CASE("recipe: a skipped cutscene leaves everything in its end state") {
    Rig rig;
    updater::Scope scope{rig.loop};
    double gate = 0;
    double hero = 0;
    const updater::Handle intro = scope.run([&]() -> updater::Script {
        co_await updater::all_of(updater::during(5s, [&](double t) { gate = 90 * t; }),
                                 updater::during(9s, [&](double t) { hero = 300 * t; }));
        co_await 4s;
        rig.log += "the end";
    });
    const auto skip = [&](updater::Handle cutscene) {
        scope.add([&, cutscene](const updater::Frame& frame) {
            scope.reschedule(cutscene, 0s);
            if (!scope.contains(cutscene)) {
                scope.remove(frame.self());
            }
        });
    };
    rig.seconds(1);
    skip(intro);
    rig.refresh(4);
    CHECK(gate == 90);
    CHECK(hero == 300);
    CHECK(rig.log == "the end");
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("recipe: a script waits until another has ended or been removed") {
    Rig rig;
    updater::Scope scope{rig.loop};
    const updater::Handle other = scope.run(updater::Frames{5});
    scope.run([&]() -> updater::Script {
        co_await updater::until([&] { return !scope.contains(other); });
        rig.log += "gone";
    });
    rig.refresh(3);
    if (GENERATE(false, true)) {
        scope.remove(other);
    } else {
        rig.refresh(2);
    }
    CHECK(rig.log.empty());
    CHECK(rig.next_log() == "gone");
}

TEST_CASE("recipe: a race gives a signal's value") {
    Rig rig;
    const updater::Signal<int> hit;
    int taken = 0;
    rig.loop.run([&]() -> updater::Script {
        int damage = 0;
        const auto take_hit = [&]() -> updater::Script { damage = co_await hit; };
        co_await updater::first_of(take_hit(), 3s);
        taken = damage;
    });
    rig.refresh();
    hit.emit(7);
    rig.refresh();
    CHECK(taken == 7);
}

TEST_CASE("recipe: a script that is saved and loaded goes on in the same frames") {
    Rig rig;
    Rig next_day;
    Rig* playing = &rig;
    std::vector<std::int64_t> frames;
    int wave = 0;
    const auto spawn = [&](int /*number*/) { frames.push_back(playing->loop.frame()); };
    const auto waves = [&]() -> updater::Script {
        while (wave < 3) {
            spawn(++wave);
            co_await 1250ms;
        }
    };
    const auto load = [&](updater::Updater& loop, int saved_wave, updater::Duration saved_left) {
        wave = saved_wave;
        loop.reschedule(loop.run(waves), saved_left);
    };
    const updater::Handle script = rig.loop.run(waves);
    rig.refresh(GENERATE(1, 20, 75));
    const updater::Duration left = *rig.loop.remaining(script);
    next_day.loop.set_frame(rig.loop.frame());
    playing = &next_day;
    load(next_day.loop, wave, left);
    next_day.seconds(4);
    CHECK(frames == std::vector<std::int64_t>{1, 76, 151});
}
