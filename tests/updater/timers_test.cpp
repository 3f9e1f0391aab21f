#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <vector>

using namespace updater;
using support::Rig;
using Indices = std::vector<std::int64_t>;

namespace {

auto note_frame(Indices& indices) {
    return [&indices](const Frame& frame) { indices.push_back(frame.index); };
}

} // namespace

TEST_CASE("a repeating 5 ms timer that cancels itself is called once") {
    Rig rig;
    rig.loop.every(5ms, [&](const Frame& frame) {
        rig.loop.remove(frame.self());
        rig.log += 'T';
    });
    rig.seconds(1);
    CHECK(rig.log == "T");
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a timer that re-arms itself for 1, 2 and 3 s fires in frames 60, 180 and 360") {
    Rig rig{60, {.smoothing = GENERATE(false, true)}};
    Indices fired;
    rig.loop.after(1s, [&](const Frame& frame) {
        fired.push_back(frame.index);
        if (fired.size() < 3) {
            rig.loop.reschedule(frame.self(), std::chrono::seconds{fired.size() + 1});
        }
    });
    rig.seconds(10);
    CHECK(fired == Indices{60, 180, 360});
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a repeat never drifts, even at several periods a frame") {
    Rig rig;
    Indices slow;
    Indices fast;
    rig.loop.every(125ms, note_frame(slow));
    rig.loop.every(1ms, note_frame(fast));
    rig.seconds(60);
    CHECK(slow.size() == 480);
    CHECK(fast.size() == 60'000);
}

TEST_CASE("a zero delay fires once, in the next frame") {
    Rig rig;
    Indices fired;
    rig.loop.after(0s, [&] {
        rig.loop.after(0s, note_frame(fired));
        rig.loop.after(Frames{0}, note_frame(fired));
    });
    rig.seconds(1);
    CHECK(fired == Indices{2, 2});
}

TEST_CASE("a delay below zero is due at once") {
    Rig rig;
    const Handle cooldown = rig.loop.after(3s, rig.writer('c'));
    CHECK(rig.loop.reschedule(cooldown, *rig.loop.remaining(cooldown) - 5s));
    rig.loop.after(-0.5s, rig.writer('f'));
    rig.loop.after(Frames{-2}, rig.writer('n'));
    CHECK(rig.next_log() == "cfn");
}

TEST_CASE("any kind of duration is a delay") {
    Rig rig;
    Indices fired;
    rig.loop.after(std::chrono::duration<int, std::ratio<1, 60>>{1}, note_frame(fired));
    rig.loop.after(std::chrono::duration<double>{2.0 / 60}, note_frame(fired));
    rig.loop.after(0.3s, note_frame(fired));
    for (const float seconds : {1.0F / 60, 0.1F, 0.2F, 0.3F}) {
        rig.loop.after(std::chrono::duration<float>{seconds}, note_frame(fired));
    }
    CHECK(rig.loop.remaining(rig.loop.every(std::chrono::duration<float>{0.001F}, [] {})) == 1ms);
    rig.seconds(1);
    CHECK(fired == Indices{1, 1, 2, 6, 12, 18, 18});
}

TEST_CASE("a bad delay or period is refused") {
    Rig rig;
    const auto nothing = [] {};
    const std::chrono::duration<double> not_a_number{std::numeric_limits<double>::quiet_NaN()};
    CHECK_THROWS_AS(rig.loop.every(0s, nothing), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.every(999us, nothing), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.every(Frames{0}, nothing), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.every(-1s, nothing), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.after(not_a_number, nothing), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.after(std::chrono::hours::max(), nothing), std::invalid_argument);
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a 2 s timer that is paused after 1 s fires 1 s after the resume") {
    Rig rig;
    rig.loop.after(2s, rig.writer('T'));
    rig.seconds(1);
    rig.loop.pause();
    rig.seconds(10);
    rig.loop.resume();
    rig.jump(0s);
    rig.refresh(59);
    CHECK(rig.log.empty());
    CHECK(rig.next_log() == "T");
}

TEST_CASE("a repeat may have a different first delay") {
    Rig rig;
    Indices fired;
    rig.loop.every(100ms, note_frame(fired), Frames{1});
    rig.refresh(15);
    CHECK(fired == Indices{1, 7, 13});
}

TEST_CASE("a repeat goes on after it throws") {
    Rig rig;
    rig.loop.every(Frames{2}, [] { throw std::runtime_error{"tick"}; });
    CHECK_THROWS(rig.refresh(2));
    CHECK_NOTHROW(rig.refresh());
    CHECK_THROWS(rig.refresh());
}

TEST_CASE("remaining and reschedule work on timers, and on nothing else") {
    Rig rig;
    Indices fired;
    const Handle timer = rig.loop.every(1s, note_frame(fired));
    const Handle function = rig.loop.add([] {});
    rig.refresh(15);
    CHECK(rig.loop.remaining(timer) == 750ms);
    CHECK(rig.loop.reschedule(timer, Frames{3}));
    CHECK(rig.loop.remaining(timer) == 50ms);
    rig.seconds(2);
    CHECK(fired == Indices{18, 78});
    rig.loop.remove(timer);
    for (const Handle other : {timer, function, rig.loop.defer([] {}), Handle{}}) {
        CHECK_FALSE(rig.loop.remaining(other).has_value());
        CHECK_FALSE(rig.loop.reschedule(other, 1s));
    }
}

TEST_CASE("across set_fps, frame timers keep their count and duration timers their time") {
    Rig rig;
    Indices fired;
    rig.loop.after(Frames{60}, note_frame(fired));
    rig.loop.after(1s, note_frame(fired));
    rig.refresh(30);
    rig.loop.set_fps(30);
    rig.seconds(2);
    CHECK(fired == Indices{45, 60});
}

TEST_CASE("across start, timers keep the time they had left") {
    Rig rig;
    Indices fired;
    rig.loop.after(1s, note_frame(fired));
    rig.loop.after(Frames{50}, note_frame(fired));
    rig.refresh(45);
    rig.loop.start();
    rig.seconds(1);
    CHECK(fired == Indices{5, 15});
}

TEST_CASE("a frame runs posted calls, timers by deadline, functions, then deferred calls") {
    Rig rig{10};
    rig.loop.defer(rig.writer('d'));
    rig.loop.add(rig.writer('f'));
    rig.loop.after(Frames{1}, rig.writer('3'));
    rig.loop.after(100ms, rig.writer('4'));
    rig.loop.after(Frames{1}, rig.writer('5'));
    rig.loop.after(50ms, rig.writer('2'));
    rig.loop.after(10ms, rig.writer('1'));
    rig.loop.post(rig.writer('p'));
    CHECK(rig.next_log() == "p12345fd");
}

TEST_CASE("a function added by a timer first runs in the next frame") {
    Rig rig;
    rig.loop.after(0s, [&] { rig.loop.add(rig.writer('f')); });
    CHECK(rig.next_log().empty());
    CHECK(rig.next_log() == "f");
}

TEST_CASE("a deferred call runs at the end of this frame, and cannot hang it") {
    Rig rig;
    std::function<void()> again = [&] {
        rig.log += 'd';
        rig.loop.defer(again);
    };
    rig.loop.after(0s, [&] { rig.loop.defer(again); });
    rig.loop.add(rig.writer('f'));
    rig.loop.remove(rig.loop.defer(rig.writer('x')));
    CHECK(rig.next_log() == "fd");
    CHECK(rig.next_log() == "fd");
}

TEST_CASE("one-off calls that an exception skipped run in the next frame") {
    Rig rig;
    rig.loop.post([] { throw std::runtime_error{"first"}; });
    rig.loop.post(rig.writer('p'));
    rig.loop.after(0s, rig.writer('t'));
    rig.loop.defer(rig.writer('d'));
    CHECK_THROWS(rig.refresh());
    CHECK(rig.next_log() == "ptd");
}

TEST_CASE("a timer's captures are aligned as they ask, among timers of other sizes") {
    struct alignas(16) Quad {
        float x = 0;
    };
    Rig rig;
    std::uintptr_t low_bits = 0;
    int calls = 0;
    for (int timer = 0; timer < 4; ++timer) {
        rig.loop.after(0s, [padding = std::array<void*, 4>{}] { return padding; });
        rig.loop.after(0s, [&, quad = Quad{}] {
            low_bits |= reinterpret_cast<std::uintptr_t>(&quad) % 16;
            ++calls;
        });
    }
    rig.refresh();
    CHECK(calls == 4);
    CHECK(low_bits == 0);
}

TEST_CASE("timers fire whatever the size of their captures") {
    Rig rig;
    static int sum;
    sum = 0;
    for (int round = 0; round < 300; ++round) {
        rig.loop.after(1ms, [a = 1] { sum += a; });
        rig.loop.after(1ms, [a = 1, b = 2] { sum += a + b; });
        rig.loop.after(1ms, [a = 1, b = 2, c = 3] { sum += a + b + c; });
    }
    rig.refresh();
    CHECK(sum == 3000);
}

TEST_CASE("timers fire in order, though a few were added long before the many") {
    Rig rig{1};
    std::vector<int> fired;
    const auto add = [&](int ms) { rig.loop.after(1ms * ms, [&, ms] { fired.push_back(ms); }); };
    rig.loop.advance(1000);
    add(900);
    for (int ms = 1; ms < 900; ++ms) {
        add(ms);
    }
    rig.loop.advance(1);
    CHECK(fired.size() == 900);
    CHECK(std::ranges::is_sorted(fired));
}

TEST_CASE("a repeat that is saved and loaded goes on in the same frames") {
    const Duration period = GENERATE(70ms, 100ms, 250ms);
    for (int saved_in = 3; saved_in < 30; ++saved_in) {
        Rig played;
        Rig loaded;
        Indices expected;
        Indices got;
        played.refresh(saved_in % 4);
        const Handle repeat = played.loop.every(period, note_frame(expected));
        played.refresh(saved_in - played.loop.frame());
        expected.clear();
        loaded.loop.every(period, note_frame(got), *played.loop.remaining(repeat));
        loaded.loop.set_frame(saved_in);
        played.seconds(2);
        loaded.seconds(2);
        REQUIRE(got == expected);
    }
}
