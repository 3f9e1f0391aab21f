#include "support/catch.hpp"
#include "support/rig.hpp"

#include <functional>

using namespace updater;
using support::Rig;

namespace {

/// Sets itself again from its own call, and counts its calls.
struct Chain {
    void operator()() const {
        ++*calls;
        loop->after(delay, *this);
    }

    Schedule* loop;
    Delay delay;
    int* calls;
};

} // namespace

TEST_CASE("a timer that sets itself again keeps time, however its delay divides the frame") {
    Rig rig{30};
    int shots = 0;
    int letters = 0;
    rig.loop.after(70ms, Chain{&rig.loop, 70ms, &shots});
    rig.loop.after(10ms, Chain{&rig.loop, 10ms, &letters});
    rig.seconds(60);
    CHECK(shots == 857);
    CHECK(letters == 6000);
}

TEST_CASE("a repeat that reschedules itself keeps time") {
    Rig rig{30};
    int calls = 0;
    const auto put_off = [&](const Frame& frame) {
        ++calls;
        rig.loop.reschedule(frame.self(), 110ms);
    };
    rig.loop.every(1s, put_off, 110ms);
    rig.seconds(60);
    CHECK(calls == 545);
}

TEST_CASE("a chain of timers keeps time through holds and a restart") {
    Rig rig;
    Scope scope{rig.loop};
    int calls = 0;
    rig.refresh(GENERATE(0, 1, 2));
    rig.loop.start();
    scope.after(10ms, Chain{&scope, 10ms, &calls});
    for (int round = 0; round < 30; ++round) {
        rig.loop.advance(7);
        scope.hold();
        rig.loop.advance(round % 5);
        scope.release();
    }
    CHECK(calls == 350); // in 210 frames
}

TEST_CASE("a delay of zero carries no lateness on") {
    Rig rig;
    std::int64_t fired_in = 0;
    const std::function<void()> poll = [&] {
        if (rig.loop.time() < 5s) {
            rig.loop.after(0s, poll);
        } else {
            rig.loop.after(3s, [&] { fired_in = rig.loop.frame(); });
        }
    };
    rig.loop.after(1ms, poll);
    rig.seconds(9);
    CHECK(fired_in == 480);
}

TEST_CASE("a script that is rescheduled to zero carries no lateness on") {
    Rig rig{50};
    const Handle script = rig.loop.run([]() -> Script {
        co_await 1h;
        co_await 1s;
    });
    rig.refresh();
    rig.loop.reschedule(script, 0s);
    rig.refresh();
    CHECK(rig.loop.remaining(script) == 1s);
}

TEST_CASE("a timer that adds to what another has left adds exactly that") {
    Rig rig{50};
    const Handle shield = rig.loop.after(10s, [] {});
    rig.loop.every(70ms, [&] { rig.loop.reschedule(shield, *rig.loop.remaining(shield) + 10ms); });
    rig.seconds(7);
    CHECK(rig.loop.remaining(shield) == 4s);
}

TEST_CASE("a timer that restarts the game hands it no lateness") {
    Rig rig{50};
    Handle first_wave;
    rig.loop.after(1ms, [&] {
        rig.loop.start();
        first_wave = rig.loop.after(1s, [] {});
    });
    rig.refresh();
    CHECK(rig.loop.remaining(first_wave) == 1s);
}

TEST_CASE("a chain of the shortest delays cannot hang a frame") {
    Rig rig{1000};
    int calls = 0;
    rig.loop.after(1ms, Chain{&rig.loop, 1ns, &calls});
    rig.loop.advance(3);
    CHECK(calls == 1 + 2000);
}
