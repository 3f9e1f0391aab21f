// A test of each thing that docs/how-it-works.md says.

#include "examples/plain_loop.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <updater/updater.hpp>

#include <memory>
#include <random>
#include <vector>

namespace {

struct Walker {
    explicit Walker(updater::Updater& loop) : scope{loop} { scope.add(&Walker::step, this); }
    void step() { x += 10; }

    int x = 0;
    updater::MemberScope scope;
};

void set_fps(PlainLoop& loop, int fps) {
    loop.fps = fps;
}
void set_fps(updater::Updater& loop, int fps) {
    loop.set_fps(fps);
}
void pause(PlainLoop& loop) {
    loop.paused = true;
}
void pause(updater::Updater& loop) {
    loop.pause();
}

/// Functions that add, remove, pause and change the rate at random, on either kind of loop.
template <class Loop>
struct RandomGame {
    Loop& loop;
    std::minstd_rand random;
    std::vector<decltype(loop.add([] {}))> handles{};
    std::vector<std::size_t> calls{};

    void spawn() {
        handles.push_back(loop.add([this, name = handles.size()] {
            act();
            calls.push_back(name); // The captures must outlive any removal by `act`.
        }));
    }

    void act() {
        const auto roll = random() % 400;
        if (roll < 8 && handles.size() < 300) {
            spawn();
        } else if (roll < 60) { // The victim may be this function, or one that has gone.
            loop.remove(handles[random() % handles.size()]);
        } else if (roll == 60) {
            // At 60 fps, a hang owes exactly 15 frames, and a double's rounding decides on a 16th.
            // No odd rate has such a tie.
            set_fps(loop, static_cast<int>(11 + random() % 67 * 2));
        } else if (roll == 61) {
            pause(loop);
        }
    }
};

} // namespace

TEST_CASE("how it works: the plain loop runs the same frames and calls as the library") {
    const auto seed = GENERATE(range(1U, 11U));
    support::Rig rig{30};
    PlainLoop plain;
    RandomGame<updater::Updater> on_library{rig.loop, std::minstd_rand{seed}};
    RandomGame<PlainLoop> on_plain{plain, std::minstd_rand{seed}};
    std::minstd_rand random{seed + 100};
    for (int refresh = 0; refresh < 300; ++refresh) {
        on_library.spawn();
        on_plain.spawn();
        if (plain.paused && random() % 4 == 0) {
            plain.paused = false;
            rig.loop.resume();
            rig.jump(0s); // The library counts time again from the refresh after a resume.
        }
        const auto longest_ns = random() % 20 == 0 ? 900'000'000U : 40'000'000U;
        const updater::Duration interval{random() % longest_ns};
        rig.jump(interval);
        plain.refresh(std::chrono::duration<double>{interval}.count());
        REQUIRE(plain.frame == rig.loop.frame());
        REQUIRE(plain.time == Approx(rig.loop.time() / 1.0s));
        REQUIRE(std::exchange(on_plain.calls, {}) == std::exchange(on_library.calls, {}));
        REQUIRE(plain.list.size() == rig.loop.size());
    }
    CHECK(rig.loop.stats().dropped > 0s);
    CHECK(rig.loop.stats().paused > 0s);
    CHECK(plain.frame > 100);
}

TEST_CASE("how it works: the plain loop makes up for a late refresh, but not for a whole hang") {
    PlainLoop loop;
    int x = 0;
    loop.add([&] { x += 10; });
    for (int refresh = 0; refresh < 4; ++refresh) {
        loop.refresh(0.040);
    }
    CHECK(x == 50);
    loop.refresh(60);
    CHECK(x == 130);
}

TEST_CASE("how it works: a function that the plain loop adds in mid-frame waits a frame") {
    PlainLoop loop;
    int calls = 0;
    const int id = loop.add([&] {
        for (int i = 0; i < 1000; ++i) {
            loop.add([&] { ++calls; });
        }
        loop.remove(id);
    });
    loop.run_frame();
    CHECK(calls == 0);
    loop.run_frame();
    CHECK(calls == 1000);
}

TEST_CASE("how it works: a method runs on its own object, and goes when that does") {
    updater::FrameSource display;
    updater::Updater loop{display};
    loop.start();
    loop.pause();
    Walker stays{loop};
    auto leaves = std::make_unique<Walker>(loop);
    loop.step();
    CHECK(leaves->x == 10);
    leaves.reset();
    loop.step();
    CHECK(stays.x == 20);
    CHECK(loop.size() == 1);
}
