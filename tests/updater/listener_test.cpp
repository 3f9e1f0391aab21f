#include "support/catch.hpp"
#include "support/rig.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

using namespace updater;
using support::on_destroy;
using support::Rig;

TEST_CASE("listeners are called inside emit, in the order connected, and in a pause too") {
    struct Ear {
        void hear(char letter) const { *log += letter; }
        void notice() const { *log += '!'; }
        std::string* log;
    };
    Rig rig;
    Scope scope{rig.loop};
    const Signal<char> key;
    const Ear ear{&rig.log};
    scope.on(key, rig.writer('<'));
    rig.loop.on(key, [&](char letter) { rig.log += letter; });
    scope.on(key, &Ear::hear, &ear);
    rig.loop.on(key, &Ear::notice, &ear);
    rig.loop.pause();
    key.emit('a');
    CHECK(rig.log == "<aa!");
    CHECK(rig.loop.size() == 4);
    CHECK_THROWS_AS(scope.on(key, std::function<void()>{}), std::invalid_argument);
}

TEST_CASE("a listener that is added during an emit hears only later ones") {
    Rig rig;
    const Signal<> bell;
    const Handle first = rig.loop.on(bell, [&] { rig.loop.on(bell, rig.writer('n')); });
    rig.loop.on(bell, rig.writer('o'));
    bell.emit();
    CHECK(rig.log == "o");
    rig.loop.remove(first);
    bell.emit();
    CHECK(rig.log == "oon");
}

TEST_CASE("a listener that is removed before its turn does not run, and no other is skipped") {
    Rig rig;
    const Signal<> bell;
    Scope doomed{rig.loop};
    doomed.on(bell, rig.writer('a'));
    doomed.on(bell, [&, note = on_destroy(rig.writer('~'))] {
        doomed.clear();
        rig.log += 'b';
    });
    doomed.on(bell, rig.writer('x'));
    rig.loop.on(bell, rig.writer('c'));
    bell.emit();
    bell.emit();
    CHECK(rig.log == "ab~cc");
}

TEST_CASE("a held listener still hears, so a hit-stop loses no damage") {
    Rig rig;
    Scope world{rig.loop};
    const Signal<int> hit;
    int first = 0;
    int second = 0;
    world.on(hit, [&](int damage) {
        first += damage;
        world.hold();
    });
    world.on(hit, [&](int damage) { second += damage; });
    hit.emit(10);
    hit.emit(10);
    CHECK(first == 20);
    CHECK(second == 20);
}

TEST_CASE("a listener may emit again, and scripts hear the emits in the order made") {
    Rig rig;
    const Signal<char> key;
    rig.loop.run([&]() -> Script {
        for (;;) {
            rig.log += co_await key;
        }
    });
    rig.refresh();
    rig.loop.on(key, [&](char letter) { letter == 'a' ? key.emit('b') : void(); });
    rig.loop.on(key, [&](char letter) { rig.log += letter; });
    key.emit('a');
    CHECK(std::exchange(rig.log, {}) == "ba");
    CHECK(rig.next_log() == "ab");
}

TEST_CASE("a signal that dies in mid-emit finishes that emit, and then takes its listeners along") {
    struct Enemy {
        std::string name = std::string(40, 'e');
        Signal<std::string> died;
    };
    Rig rig;
    auto enemy = std::make_unique<Enemy>();
    rig.loop.on(enemy->died, [&] { enemy.reset(); });
    rig.loop.on(enemy->died, [&](const std::string& name) { rig.log = name; });
    enemy->died.emit(enemy->name);
    CHECK(rig.log == std::string(40, 'e'));
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a listener may destroy its updater, and those of another updater still run") {
    std::optional<Rig> doomed{std::in_place};
    Rig rig;
    const Signal<> bell;
    doomed->loop.on(bell, [&] { doomed.reset(); });
    doomed->loop.on(bell, rig.writer('x'));
    rig.loop.on(bell, rig.writer('a'));
    bell.emit();
    CHECK(rig.log == "a");
}

TEST_CASE("an exception from a listener leaves through emit, and the listener stays") {
    Rig rig;
    const Signal<std::unique_ptr<bool>> fail;
    rig.loop.on(fail, [](const std::unique_ptr<bool>& really) {
        if (*really) {
            throw std::runtime_error{"no"};
        }
    });
    rig.loop.on(fail, rig.writer('a'));
    CHECK_THROWS_WITH(fail.emit(std::make_unique<bool>(true)), "no");
    fail.emit(std::make_unique<bool>(false));
    CHECK(rig.log == "a");
    CHECK(rig.loop.size() == 2);
}

TEST_CASE("listeners move with their signal") {
    Rig rig;
    Signal<> first;
    Signal<> second;
    const Handle moved = rig.loop.on(first, rig.writer('a'));
    const Handle replaced = rig.loop.on(second, rig.writer('b'));
    second = std::move(first);
    second.emit();
    CHECK(rig.log == "a");
    CHECK(rig.loop.contains(moved));
    CHECK_FALSE(rig.loop.contains(replaced));
    CHECK_FALSE(rig.loop.remaining(moved));
}

TEST_CASE("a listener's captures stay where they are, while its neighbours come and go") {
    Rig rig;
    const Signal<> bell;
    const int* seen = nullptr;
    std::vector<Handle> handles;
    handles.reserve(200);
    for (int number = 0; number < 200; ++number) {
        handles.push_back(rig.loop.on(bell, [&seen, number] { seen = &number; }));
    }
    bell.emit();
    const int* const before = seen;
    handles.pop_back();
    for (const Handle handle : handles) {
        rig.loop.remove(handle);
    }
    rig.refresh();
    bell.emit();
    CHECK(seen == before);
    CHECK(*before == 199);
}

TEST_CASE("a listener that is added during an emit hears one that is nested in it") {
    Rig rig;
    const Signal<char> key;
    std::function<void()> listen = [&] {
        rig.loop.on(key, [&](char letter) {
            rig.log += letter;
            if (letter == 'a') {
                listen();
                key.emit('b');
            }
        });
    };
    listen();
    listen();
    key.emit('a');
    CHECK(rig.log == "abbbabbbb");
}

TEST_CASE("removing a listener that owns its signal removes the signal's other listeners") {
    Rig rig;
    auto bell = std::make_shared<Signal<>>();
    const Handle owner = rig.loop.on(*bell, [bell, name = std::string(40, 'o')] {});
    rig.loop.on(*bell, [] {});
    bell.reset();
    rig.loop.remove(owner);
    CHECK(rig.loop.size() == 0);
}
