#include "support/catch.hpp"
#include "support/rig.hpp"

#include <memory>
#include <stdexcept>
#include <string>

using namespace updater;
using support::on_destroy;
using support::Rig;

namespace {

/// Writes `letter` after so many frames, and a full stop when it is destroyed.
Script write_after(std::int64_t frames, Rig& rig, char letter) {
    const auto note = on_destroy(rig.writer('.'));
    co_await Frames{frames};
    rig.log += letter;
}

Script fail_in_frames(std::int64_t frames) {
    co_await Frames{frames};
    throw std::runtime_error{"it failed"};
}

/// Runs a script that awaits what `make` returns, and returns the frames that the wait took.
template <class Make>
std::int64_t frames_for(Rig& rig, Make make) {
    std::int64_t frames = -1;
    rig.loop.run([&]() -> Script {
        const std::int64_t start = rig.loop.frame();
        co_await make();
        frames = rig.loop.frame() - start;
    });
    rig.seconds(3);
    return frames;
}

} // namespace

TEST_CASE("first_of gives the winner's index, and has destroyed the others by then") {
    Rig rig;
    rig.loop.run([&]() -> Script {
        const std::size_t winner =
            co_await first_of(write_after(9, rig, 'a'), write_after(3, rig, 'b'), 1s);
        rig.log += std::to_string(winner);
    });
    rig.refresh(3);
    CHECK(rig.log.empty());
    CHECK(rig.next_log() == "b..1");
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("of several that end in one frame, the lowest index wins") {
    Rig rig;
    Signal<> never;
    std::size_t winner = 9;
    rig.loop.run([&]() -> Script { winner = co_await first_of(never, 50ms, Frames{3}, 45ms); });
    rig.refresh(4);
    CHECK(winner == 1);
}

TEST_CASE("first_of and all_of add no frame of delay, even when nested") {
    Rig rig;
    const auto is_true = [] { return true; };
    CHECK(frames_for(rig, [] { return first_of(1s, 2s); }) == 60);
    CHECK(frames_for(rig, [] { return all_of(1s, Frames{5}, 2s); }) == 120);
    CHECK(frames_for(rig, [] { return first_of(all_of(Frames{3}, Frames{7}), 1s); }) == 7);
    CHECK(frames_for(rig, [&] { return first_of(1s, until(is_true)); }) == 0);
    CHECK(frames_for(rig, [&] { return all_of(until(is_true), until(is_true)); }) == 0);
}

TEST_CASE("a wait for a signal can time out") {
    Rig rig;
    Signal<> opened;
    rig.loop.run([&]() -> Script {
        for (;;) {
            rig.log += std::to_string(co_await first_of(opened, 1s));
        }
    });
    rig.refresh(61);
    CHECK(std::exchange(rig.log, {}) == "1");
    opened.emit();
    CHECK(rig.next_log() == "0");
}

TEST_CASE("an exception from one branch destroys the others, and comes out of the co_await") {
    Rig rig;
    const bool first = GENERATE(false, true);
    rig.loop.run([&]() -> Script {
        try {
            if (first) {
                co_await first_of(write_after(9, rig, 'a'), fail_in_frames(2));
            } else {
                co_await all_of(write_after(9, rig, 'a'), fail_in_frames(2));
            }
        } catch (const std::runtime_error& error) {
            rig.log += error.what();
        }
    });
    rig.refresh(3);
    CHECK(rig.log == ".it failed");
}

TEST_CASE("a hold stops every branch, and removal destroys them all") {
    Rig rig;
    Scope scope{rig.loop};
    scope.run([&]() -> Script {
        co_await updater::all_of(write_after(2, rig, 'a'), write_after(4, rig, 'b'), 1h);
    });
    rig.refresh(2);
    scope.hold();
    rig.seconds(1);
    scope.release();
    CHECK(rig.next_log() == "a.");
    scope.clear();
    CHECK(rig.log == ".");
}

// g++ 12 destroys some temporaries in a co_await twice.
TEST_CASE("what the branches own is destroyed exactly once") {
    Rig rig;
    const auto owned = std::make_shared<int>(0);
    const auto keep = [](std::shared_ptr<int> copy) -> Script {
        co_await Frames{1};
        ++*copy;
    };
    rig.loop.run([&]() -> Script {
        const auto ready = [owned] { return *owned > 0; };
        const auto count = [owned](double /*progress*/) { ++*owned; };
        co_await all_of(keep(owned), until(ready), first_of(during(Frames{2}, count), 1s));
        co_await first_of(keep(owned), keep(owned));
    });
    rig.seconds(1);
    CHECK(*owned == 4);
    CHECK(owned.use_count() == 1);
}

namespace {

Script nest(int levels, const Signal<>& signal) {
    if (levels == 1) {
        co_await first_of(signal, 1h);
    } else {
        co_await first_of(nest(levels - 1, signal), 1h);
    }
}

} // namespace

TEST_CASE("first_of may be nested 1,000 deep, and any deeper throws") {
    Rig rig;
    const Signal<> signal;
    const Handle script = rig.loop.run(nest(1000, signal));
    rig.refresh();
    CHECK(rig.loop.remaining(script) == 1h);
    signal.emit();
    rig.refresh();
    CHECK(rig.loop.size() == 0);

    rig.loop.run(nest(1001, signal));
    CHECK_THROWS_WITH(rig.refresh(), ContainsSubstring("nested more than 1,000 deep"));
}

TEST_CASE("remaining and reschedule see the earliest deadline of a race") {
    Rig rig;
    const Signal<> never;
    const Handle script = rig.loop.run([&]() -> Script {
        const auto is_done = [] { return false; };
        rig.log += std::to_string(co_await first_of(never, until(is_done), Frames{600}, 3s));
    });
    rig.refresh(1 + 60);
    CHECK(rig.loop.remaining(script) == 2s);

    SECTION("brought forward, it ends in the next frame") {
        CHECK(rig.loop.reschedule(script, 0s));
        CHECK(rig.next_log() == "3");
    }
    SECTION("put off, it takes along any deadline that it passes") {
        CHECK(rig.loop.reschedule(script, 20s));
        CHECK(rig.loop.remaining(script) == 20s);
        rig.refresh(20 * 60 - 1);
        CHECK(rig.log.empty());
        CHECK(rig.next_log() == "2");
    }
}

TEST_CASE("reschedule ends one part of an all_of at a time, and parts that end together as one") {
    Rig rig;
    const Handle script = rig.loop.run([&]() -> Script {
        co_await updater::all_of(write_after(90, rig, 'a'), write_after(60, rig, 'b'),
                                 write_after(60, rig, 'c'));
    });
    rig.refresh();
    rig.loop.reschedule(script, 0s);
    CHECK(rig.next_log() == "b.c.");
    rig.loop.reschedule(script, 0s);
    CHECK(rig.next_log() == "a.");
}

TEST_CASE("a signal whose value cannot be copied can be raced") {
    Rig rig;
    const Signal<std::unique_ptr<int>> gift;
    rig.loop.run([&]() -> Script { rig.log += std::to_string(co_await first_of(1s, gift)); });
    rig.refresh();
    gift.emit(std::make_unique<int>(1));
    CHECK(rig.next_log() == "1");
}

namespace {

// g++ 12.2 lays these out wrongly, because they have no local variable.

Script await_in_if(Rig& rig, const Signal<>& knock) {
    if (co_await first_of(knock, 1s) == 0) {
        rig.log += 'i';
    }
}

Script await_in_while(Rig& rig, const Signal<>& knock) {
    while (co_await first_of(knock, 1s) == 0) {
        rig.log += 'w';
    }
}

Script await_in_switch(Rig& rig, const Signal<>& knock) {
    switch (co_await first_of(knock, 1s)) {
    case 0:
        rig.log += 's';
        break;
    default:
        rig.log += '?';
    }
}

} // namespace

TEST_CASE("a script with no local variable may await in the condition of an if, while or switch") {
    Rig rig;
    const Signal<> knock;
    for (const auto script : {await_in_if, await_in_while, await_in_switch}) {
        rig.loop.run(script(rig, knock));
        rig.loop.remove(rig.loop.run(script(rig, knock)));
    }
    rig.refresh();
    knock.emit();
    CHECK(rig.next_log() == "iws");
    CHECK(rig.loop.size() == 1);
}

TEST_CASE("run copies a named function, or a named wait, from inside a first_of or an all_of") {
    Rig rig;
    auto calls = std::make_shared<int>(0);
    {
        const auto fade = [calls](double /*progress*/) { ++*calls; };
        const auto is_done = [calls] { return *calls > 100; };
        auto tween = during(Frames{2}, fade);
        auto inner = all_of(until(is_done), tween);
        rig.loop.run(first_of(during(Frames{3}, fade), inner, 1s));
    }
    REQUIRE(calls.use_count() > 1);
    rig.seconds(1);
    CHECK(*calls == 5);
    CHECK(calls.use_count() == 1);
}

TEST_CASE("a first_of that is awaited borrows a named function, which keeps its state") {
    Rig rig;
    auto is_third = [asked = 0]() mutable { return ++asked % 3 == 0; };
    is_third();
    CHECK(frames_for(rig, [&] { return first_of(until(is_third), 1s); }) == 1);
    CHECK_FALSE(is_third());
    CHECK_FALSE(is_third()); // This is the fifth call, and would be the third after a copy.
}
