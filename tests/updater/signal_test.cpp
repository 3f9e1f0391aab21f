#include "support/catch.hpp"
#include "support/rig.hpp"

#include <memory>
#include <string>

using namespace updater;
using support::Rig;

namespace {

Script echo(const Signal<char>& signal, std::string& log) {
    for (;;) {
        log += co_await signal;
    }
}

} // namespace

TEST_CASE("every waiting script goes on in the frame after an emit, with its value") {
    Rig rig;
    Signal<char> signal;
    rig.loop.run(echo(signal, rig.log));
    rig.loop.run(echo(signal, rig.log));
    rig.seconds(1);
    CHECK(rig.log.empty());

    rig.loop.after(Frames{1}, [&] { signal.emit('a'); });
    CHECK(rig.next_log().empty());
    CHECK(rig.next_log() == "aa");
    CHECK(rig.next_log().empty());
}

TEST_CASE("a script misses none of several emits in one frame, and hears none from before") {
    Rig rig;
    Signal<char> signal;
    signal.emit('x');
    rig.loop.run(echo(signal, rig.log));
    rig.refresh();
    signal.emit('a');
    signal.emit('b');
    signal.emit('c');
    CHECK(rig.next_log() == "abc");
}

TEST_CASE("a script that waits for something else in between hears only later emits") {
    Rig rig;
    Signal<char> signal;
    rig.loop.run([&]() -> Script {
        rig.log += co_await signal;
        co_await Frames{1};
        rig.log += co_await signal;
    });
    rig.refresh();
    signal.emit('a');
    signal.emit('b');
    rig.refresh(3);
    signal.emit('c');
    CHECK(rig.next_log() == "ac");
}

TEST_CASE("a held script hears an emit, and goes on once it is released") {
    Rig rig;
    Signal<char> signal;
    Scope scope{rig.loop};
    scope.run(echo(signal, rig.log));
    rig.refresh();
    scope.hold();
    signal.emit('a');
    CHECK(rig.next_log().empty());
    scope.release();
    CHECK(rig.next_log() == "a");
}

TEST_CASE("a signal and its script may die in either order") {
    Rig rig;
    auto signal = std::make_unique<Signal<char>>();
    const Handle script = rig.loop.run([&]() -> Script { rig.log += co_await *signal; });
    rig.refresh();
    CHECK_FALSE(rig.loop.remaining(script));

    SECTION("the script dies first") {
        rig.loop.remove(script);
        signal->emit('a');
        CHECK(rig.next_log().empty());
    }
    SECTION("the signal dies first") {
        signal.reset();
        CHECK(rig.next_log().empty());
        CHECK_FALSE(rig.loop.contains(script));
    }
    SECTION("the signal dies after its emit") {
        signal->emit('a');
        signal.reset();
        CHECK(rig.next_log() == "a");
    }
}

TEST_CASE("a script that emits the signal that it then awaits cannot hang the frame") {
    Rig rig;
    Signal<> ping;
    rig.loop.run([&]() -> Script {
        for (;;) {
            co_await ping;
            rig.log += 'p';
            ping.emit();
        }
    });
    rig.refresh();
    ping.emit();
    CHECK(rig.next_log() == "p");
    CHECK(rig.next_log().empty());
}

TEST_CASE("an emitted value is destroyed once every script has had it") {
    Rig rig;
    Signal<std::shared_ptr<int>> signal;
    const auto value = std::make_shared<int>(0);
    rig.loop.run([&]() -> Script {
        for (;;) {
            ++*co_await signal;
        }
    });
    rig.refresh();
    signal.emit(value);
    rig.refresh();
    CHECK(*value == 1);
    CHECK(value.use_count() == 1);
}

TEST_CASE("a race in a loop hears each emit once, though two of its branches wait for it") {
    Rig rig;
    Signal<char> click;
    const bool opens_late = GENERATE(false, true);
    const auto dialog = [&]() -> Script {
        if (opens_late) {
            co_await Frames{1};
        }
        rig.log += co_await click;
    };
    rig.loop.run([&]() -> Script {
        for (;;) {
            rig.log += std::to_string(co_await first_of(click, dialog()));
        }
    });
    rig.refresh();
    click.emit('a');
    rig.refresh(3);
    CHECK(std::exchange(rig.log, {}) == "0");
    click.emit('b');
    click.emit('c');
    rig.refresh(3);
    CHECK(rig.log == "00");
}

TEST_CASE("a race in a loop loses no emit of the signal that lost") {
    Rig rig;
    Signal<> left;
    Signal<> right;
    rig.loop.run([&]() -> Script {
        for (;;) {
            rig.log += std::to_string(co_await first_of(left, right));
        }
    });
    rig.refresh();
    right.emit();
    left.emit();
    right.emit();
    CHECK(rig.next_log() == "011");
}

TEST_CASE("a script with emits in hand passes over its own, and hears those of others") {
    Rig rig;
    Signal<char> signal;
    rig.loop.run([&]() -> Script {
        for (;;) {
            rig.log += co_await signal;
            signal.emit('x');
        }
    });
    rig.refresh();
    signal.emit('a');
    signal.emit('b');
    rig.loop.post([&] { signal.emit('c'); });
    rig.loop.defer([&] { signal.emit('d'); });
    CHECK(rig.next_log() == "ab");
    CHECK(rig.next_log() == "cd");
    CHECK(rig.next_log().empty());
}

TEST_CASE("scripts of two updaters each hear an emit in their own next frame") {
    Rig early;
    Rig late;
    late.refresh(100);
    Signal<char> signal;
    early.loop.run(echo(signal, early.log));
    late.loop.run(echo(signal, late.log));
    early.refresh();
    late.refresh();
    early.loop.post([&] { signal.emit('a'); });
    CHECK(early.next_log().empty());
    CHECK(late.next_log() == "a");
    CHECK(early.next_log() == "a");
}

TEST_CASE("a script hears what another emits in answer to it") {
    Rig rig;
    Updater other{rig.source};
    const Signal<char> damage;
    const Signal<> attack;
    rig.loop.on(attack, [&] { damage.emit('l'); });
    other.on(attack, [&] { damage.emit('o'); });
    other.add([&] { damage.emit('f'); });
    rig.loop.run([&]() -> Script {
        rig.log += co_await damage;
        attack.emit();
        damage.emit('x');
        other.advance(1);
        co_await echo(damage, rig.log);
    });
    rig.refresh();
    damage.emit('a');
    rig.refresh(2);
    CHECK(rig.log == "alof");
}

TEST_CASE("the scripts of a stopped updater collect no emits, until it starts or advances") {
    Rig rig;
    const Signal<char> key;
    rig.loop.run(echo(key, rig.log));
    rig.refresh();
    key.emit('a');
    rig.loop.stop();
    key.emit('x');
    rig.loop.start();
    key.emit('b');
    rig.loop.stop();
    key.emit('y');
    rig.loop.advance(1);
    key.emit('c');
    rig.loop.advance(1);
    CHECK(rig.log == "abc");
}

TEST_CASE("a script that waits only for dead signals is removed, once it has heard the last emit") {
    Rig rig;
    auto dying = std::make_unique<Signal<char>>();
    auto silent = std::make_unique<Signal<>>();
    const Signal<> living;
    rig.loop.run([&]() -> Script { rig.log += co_await *dying; });
    rig.loop.run(*silent);
    rig.loop.run(first_of(*silent, all_of(*silent, Frames{1})));
    const Handle timed = rig.loop.run(all_of(*silent, 1s));
    const Handle hopeful = rig.loop.run(first_of(*silent, living));
    rig.refresh(3);
    dying->emit('z');
    dying.reset();
    silent.reset();
    CHECK(rig.next_log() == "z");
    CHECK(rig.loop.size() == 2);
    CHECK(rig.loop.contains(timed));
    rig.seconds(1);
    CHECK(rig.loop.size() == 1);
    CHECK(rig.loop.contains(hopeful));
}
