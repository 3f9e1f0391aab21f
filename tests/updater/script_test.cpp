#include "support/catch.hpp"
#include "support/rig.hpp"

#include <memory>
#include <stdexcept>
#include <vector>

using namespace updater;
using support::on_destroy;
using support::Rig;
using Indices = std::vector<std::int64_t>;

namespace {

Script wait_then_write(Rig& rig, Delay delay, char letter) {
    co_await delay;
    rig.log += letter;
}

Script fail_after(Delay delay) {
    co_await delay;
    throw std::runtime_error{"script failed"};
}

} // namespace

TEST_CASE("a script starts in the next frame, and waits for time and for frames") {
    Rig rig;
    Indices seen;
    rig.loop.run([&]() -> Script {
        seen.push_back(rig.loop.frame());
        co_await 2s;
        seen.push_back(rig.loop.frame());
        co_await Frames{5};
        seen.push_back(rig.loop.frame());
        co_await 0s;
        co_await Frames{0};
        seen.push_back(rig.loop.frame());
    });
    CHECK(seen.empty());
    rig.seconds(3);
    CHECK(seen == Indices{1, 121, 126, 128});
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a script's waits do not drift") {
    Rig rig;
    const Duration wait = GENERATE(125ms, 5ms);
    int count = 0;
    rig.loop.run([&]() -> Script {
        for (;; ++count) {
            co_await wait;
        }
    });
    rig.refresh(1 + 60 * 60);
    CHECK(count == 60s / wait);
}

TEST_CASE("a script awaits another, and goes on in the frame in which that ends") {
    Rig rig;
    rig.loop.run([&]() -> Script {
        co_await wait_then_write(rig, Frames{1}, 'a');
        Script named = wait_then_write(rig, Frames{1}, 'b');
        co_await named;
        rig.log += 'c';
    });
    CHECK(rig.next_log().empty());
    CHECK(rig.next_log() == "a");
    CHECK(rig.next_log() == "bc");
}

TEST_CASE("awaiting very many scripts in one frame does not use up the stack") {
    Rig rig;
    int count = 0;
    const auto instant = [&]() -> Script {
        ++count;
        co_return;
    };
    rig.loop.run([&]() -> Script {
        while (count < 200'000) {
            co_await instant();
        }
    });
    rig.refresh();
    CHECK(count == 200'000);
}

TEST_CASE("until goes straight on if it can, and otherwise asks every frame") {
    Rig rig;
    Indices seen;
    rig.loop.run([&]() -> Script {
        co_await until([] { return true; });
        seen.push_back(rig.loop.frame());
        co_await until([&] { return rig.loop.frame() >= 7; });
        seen.push_back(rig.loop.frame());
    });
    rig.seconds(1);
    CHECK(seen == Indices{1, 7});
}

TEST_CASE("a condition's captures are destroyed exactly once") {
    Rig rig;
    const auto open = std::make_shared<bool>(false);
    const Handle script = rig.loop.run([&]() -> Script {
        const auto is_open = [open] { return *open; };
        co_await until(is_open);
#if defined(__clang__) || !defined(__GNUC__) || __GNUC__ >= 13 // g++ 12 refuses to compile it
        co_await until([open] { return *open; });
#endif
    });
    rig.refresh(2);
    CHECK(open.use_count() == 2);
    SECTION("when it comes true") {
        *open = true;
        rig.refresh();
    }
    SECTION("when the script is removed") {
        rig.loop.remove(script);
    }
    CHECK(open.use_count() == 1);
}

TEST_CASE("a capturing lambda lives as long as its script") {
    Rig rig;
    rig.loop.run([&rig, name = std::string(40, 'n')]() -> Script {
        co_await 1s;
        rig.log = name;
    });
    rig.seconds(2);
    CHECK(rig.log == std::string(40, 'n'));
}

TEST_CASE("removing a script destroys its locals, innermost first") {
    Rig rig;
    const auto inner = [&]() -> Script {
        const auto local = on_destroy(rig.writer('i'));
        co_await 1h;
    };
    const Handle script = rig.loop.run([&]() -> Script {
        const auto local = on_destroy(rig.writer('o'));
        co_await inner();
    });
    rig.refresh();
    CHECK(rig.loop.remaining(script) == 1h);
    rig.loop.remove(script);
    CHECK(rig.log == "io");
}

TEST_CASE("a script that destroys its own scope runs on to its next await, and no further") {
    Rig rig;
    auto scope = std::make_unique<Scope>(rig.loop);
    scope->run([&]() -> Script {
        const auto local = on_destroy(rig.writer('~'));
        scope.reset();
        rig.log += 'a';
        co_await until([] { return true; });
        rig.log += 'b';
    });
    CHECK(rig.next_log() == "a~");
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a script may destroy the updater") {
    FrameSource source;
    auto loop = std::make_unique<Updater>(source);
    int steps = 0;
    loop->run([&]() -> Script {
        for (;;) {
            loop.reset();
            ++steps;
            co_await 1ms;
        }
    });
    loop->pause();
    loop->step();
    CHECK(steps == 1);
}

TEST_CASE("a script that holds its own scope keeps its whole next wait") {
    Rig rig;
    Scope scope{rig.loop};
    const Handle script = scope.run([&]() -> Script {
        scope.hold();
        co_await 50ms;
        rig.log += 'a';
    });
    rig.seconds(1);
    CHECK(rig.loop.remaining(script) == 50ms);
    scope.release();
    rig.refresh(2);
    CHECK(rig.log.empty());
    CHECK(rig.next_log() == "a");
}

TEST_CASE("an exception reaches the awaiting script") {
    Rig rig;
    rig.loop.run([&]() -> Script {
        try {
            co_await fail_after(Frames{1});
        } catch (const std::runtime_error& error) {
            rig.log += error.what();
        }
        try {
            co_await until([]() -> bool { throw std::runtime_error{", condition failed"}; });
        } catch (const std::runtime_error& error) {
            rig.log += error.what();
        }
    });
    rig.refresh(2);
    CHECK(rig.log == "script failed, condition failed");
}

TEST_CASE("an exception that no script catches leaves through dispatch, and ends the script") {
    Rig rig;
    rig.loop.run([]() -> Script { co_await fail_after(Frames{1}); });
    CHECK_THROWS_WITH(rig.refresh(2), "script failed");
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a script can be run only once") {
    Rig rig;
    Script script = wait_then_write(rig, 1s, 'a');
    rig.loop.run(std::move(script));
    // NOLINTNEXTLINE(bugprone-use-after-move): that is what is tested
    CHECK_THROWS_AS(rig.loop.run(std::move(script)), std::invalid_argument);
}

TEST_CASE("a script that reschedules itself and then ends is gone") {
    Rig rig;
    Handle self;
    self = rig.loop.run([&]() -> Script {
        rig.loop.reschedule(self, Frames{2});
        co_return;
    });
    rig.refresh();
    CHECK(rig.loop.size() == 0);
    rig.refresh(3);
}

TEST_CASE("a script that is removed by its condition, or by a child that throws, goes no further") {
    Rig rig;
    Scope scope{rig.loop};
    const auto saboteur = [&]() -> Script {
        scope.clear();
        throw std::runtime_error{"sabotage"};
        co_return;
    };
    scope.run([&]() -> Script {
        co_await saboteur();
        rig.log += 'a';
    });
    CHECK_THROWS_WITH(rig.refresh(), "sabotage");

    const auto clear = [&] {
        scope.clear();
        return true;
    };
    scope.run([&]() -> Script {
        co_await until(clear);
        rig.log += 'b';
    });
    CHECK(rig.next_log().empty());
}

TEST_CASE("a method that returns a script can be run with its object") {
    struct Game {
        Script intro() {
            co_await Frames{1};
            shown = true;
        }
        bool shown = false;
    } game;
    Rig rig;
    rig.loop.run(&Game::intro, &game);
    rig.refresh(2);
    CHECK(game.shown);
    CHECK_THROWS_AS(rig.loop.run(&Game::intro, static_cast<Game*>(nullptr)), std::invalid_argument);
}

namespace {

/// Each level awaits the next, and checks as it ends that the next has ended before it.
Script descend(int levels, int& ended) {
    const auto local = on_destroy([&ended, levels] { ended += ended == levels ? 1 : 0; });
    if (levels == 0) {
        co_await 1h;
    } else {
        co_await descend(levels - 1, ended);
    }
}

} // namespace

TEST_CASE("a script ends innermost first, however many others it awaits one inside another") {
    constexpr int depth = 300'000; // Even 30 bytes a level would overflow a stack of 8 MB.
    Rig rig;
    int ended = 0;
    const Handle script = rig.loop.run(descend(depth, ended));
    rig.refresh();
    rig.loop.remove(script);
    CHECK(ended == depth + 1);
}

TEST_CASE("a script whose waits are all but zero cannot hang a frame") {
    Rig rig;
    const int kind = GENERATE(0, 1, 2);
    int turns = 0;
    rig.loop.run([&]() -> Script {
        for (; turns < 100'000; ++turns) {
            if (kind == 0) {
                co_await 1ns;
            } else if (kind == 1) {
                co_await first_of(1s, 1ns);
            } else {
                co_await during(1ns, [](double /*progress*/) {});
            }
        }
    });
    rig.refresh(2);
    CHECK(turns == 1 + 16'666); // one for each microsecond of a frame
}

TEST_CASE("waits of a millisecond keep time at one frame a second") {
    Rig rig{1};
    int turns = 0;
    rig.loop.run([&]() -> Script {
        for (;; ++turns) {
            co_await 1ms;
        }
    });
    rig.loop.advance(31);
    CHECK(turns == 30'000);
}

TEST_CASE("run takes anything that a script may await, and ends when that does") {
    Rig rig;
    Signal<int> signal;
    const auto is_late = [&] { return rig.loop.frame() >= 6; };
    const auto owned = std::make_shared<int>();
    rig.loop.run(Frames{1});
    rig.loop.run(30ms);
    rig.loop.run(signal);
    rig.loop.run(first_of(Frames{4}, 1h));
    rig.loop.run(until(is_late));
    rig.loop.run(all_of(Frames{6}, until([owned] { return true; })));
    rig.loop.after(Frames{3}, [&] { signal.emit(0); });
    Indices sizes;
    for (int frame = 1; frame <= 7; ++frame) {
        rig.refresh();
        sizes.push_back(static_cast<std::int64_t>(rig.loop.size()));
    }
    CHECK(sizes == Indices{7, 6, 4, 3, 2, 1, 0});
    CHECK(owned.use_count() == 1);
}

TEST_CASE("a script that waits for a condition has no time remaining, unless it may time out") {
    Rig rig{50};
    const Signal<> key;
    const Handle stuck = rig.loop.run(until([] { return false; }));
    const Handle racing = rig.loop.run(first_of(key, until([] { return false; })));
    const Handle timed = rig.loop.run(first_of(1s, until([] { return false; })));
    CHECK(rig.loop.remaining(stuck) == 20ms); // It has yet to start.
    rig.refresh();
    CHECK_FALSE(rig.loop.remaining(stuck));
    CHECK_FALSE(rig.loop.reschedule(stuck, 1s));
    CHECK_FALSE(rig.loop.remaining(racing));
    CHECK(rig.loop.remaining(timed) == 1s);
}
