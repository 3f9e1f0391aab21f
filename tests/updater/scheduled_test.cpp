#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <source_location>
#include <string_view>
#include <vector>

using namespace updater;
using support::Rig;

namespace {

using Lines = std::vector<unsigned>;

unsigned this_line(std::source_location here = std::source_location::current()) {
    return here.line();
}

Lines origins_in(const Schedule& schedule) {
    Lines lines;
    for (const Scheduled& entry : schedule.scheduled()) {
        CHECK(std::string_view{entry.origin.file_name()}.ends_with("scheduled_test.cpp"));
        lines.push_back(entry.origin.line());
    }
    return lines;
}

Lines waits_of_first(const Schedule& schedule) {
    const Scheduled script = schedule.scheduled().at(0);
    Lines lines;
    for (const std::source_location& wait : script.waits_at) {
        lines.push_back(wait.line());
    }
    return lines;
}

struct Idler {
    void idle() { ++calls; }
    Script doze() {
        ++calls;
        co_await 1s;
    }

    int calls = 0;
};

const unsigned sleep_line = this_line() + 2;
Script sleep_for(Delay delay) {
    co_await delay;
}

const unsigned relay_line = this_line() + 2;
Script relay(Script inner) {
    co_await inner;
}

} // namespace

TEST_CASE("scheduled lists every kind, oldest first, with the line that scheduled it") {
    using enum Scheduled::Kind;
    Rig rig;
    const Signal<> ring;
    Idler idler;
    const auto nothing = [] {};
    const unsigned first = this_line() + 1;
    const Handle oldest = rig.loop.add([] {}, Priority{5});
    rig.loop.add([large = std::array<int, 40>{}] { return large; });
    rig.loop.add(&Idler::idle, &idler);
    rig.loop.after(1s, [] {});
    rig.loop.after(1s, &Idler::idle, &idler);
    rig.loop.every(2s, [] {});
    rig.loop.every(2s, nothing, 3s);
    rig.loop.every(2s, &Idler::idle, &idler);
    rig.loop.every(2s, &Idler::idle, &idler, 3s);
    rig.loop.defer([] {});
    rig.loop.defer(&Idler::idle, &idler);
    rig.loop.on_refresh([] {});
    rig.loop.on_refresh(&Idler::idle, &idler);
    rig.loop.run(idler.doze());
    rig.loop.run(&Idler::doze, &idler);
    rig.loop.run(ring);
    rig.loop.on(ring, [] {});
    rig.loop.on(ring, &Idler::idle, &idler);

    const std::vector<Scheduled> all = rig.loop.scheduled();
    CHECK(std::ranges::equal(all,
                             std::array{function, function, function, timer, timer, timer, timer,
                                        timer, timer, deferred, deferred, refresh, refresh, script,
                                        script, script, listener, listener},
                             {}, &Scheduled::kind));
    Lines expected(all.size());
    std::iota(expected.begin(), expected.end(), first);
    CHECK(origins_in(rig.loop) == expected);
    CHECK(all.at(0).handle == oldest);
    CHECK_FALSE(all.at(0).remaining);
    CHECK(all.at(6).remaining == 3s);
}

TEST_CASE("functions of one type keep their own origins, even once their gaps have been closed") {
    Rig rig;
    const std::function<void()> nothing = [] {};
    Lines expected;
    for (int round = 0; round < 50; ++round) {
        expected.insert(expected.end(), {this_line() + 1, this_line() + 3});
        rig.loop.add(nothing);
        rig.loop.remove(rig.loop.add(nothing));
        rig.loop.add(nothing);
        rig.loop.remove(rig.loop.add(nothing));
    }
    rig.refresh(3);
    CHECK(origins_in(rig.loop) == expected);
}

TEST_CASE("a wrapper can pass on the place of its own caller") {
    Rig rig;
    const auto blink = [&](std::source_location caller = std::source_location::current()) {
        rig.loop.every(
            1s, [] {}, caller);
        rig.loop.add([] {}, {}, caller);
    };
    blink();
    CHECK(origins_in(rig.loop) == Lines(2, this_line() - 1));
}

TEST_CASE("a scope lists what is in it and in the scopes within it, and says what is held") {
    Rig rig;
    Scope world{rig.loop};
    Scope middle = world.child();
    Scope actor = middle.child();
    const unsigned first = this_line() + 1;
    actor.add([] {});
    rig.loop.add([] {});
    world.after(1s, [] {});
    actor.hold();
    CHECK(origins_in(world) == Lines{first, first + 2});
    CHECK(origins_in(middle) == Lines{first});
    CHECK(std::ranges::equal(rig.loop.scheduled(), std::array{true, false, false}, {},
                             &Scheduled::held));

    const Scope taken = std::move(world);
    CHECK(world.scheduled().empty()); // NOLINT(bugprone-use-after-move)
}

TEST_CASE("a script says where it waits at every level, outermost first") {
    Rig rig;
    const Signal<> knock;
    const unsigned first = this_line() + 2;
    rig.loop.run([&]() -> Script {
        co_await relay(sleep_for(Frames{1}));
        co_await Frames{1};
        co_await until([&] { return rig.loop.frame() > 3; });
        co_await knock;
    });
    CHECK(waits_of_first(rig.loop).empty());
    rig.refresh();
    CHECK(waits_of_first(rig.loop) == Lines{first, relay_line, sleep_line});
    for (const unsigned line : {first + 1, first + 2, first + 3}) {
        rig.refresh();
        CHECK(waits_of_first(rig.loop) == Lines{line});
    }
}

TEST_CASE("a script's branches say where they wait, until they have ended") {
    Rig rig;
    const unsigned join = this_line() + 2;
    rig.loop.run([&]() -> Script {
        co_await updater::all_of(sleep_for(Frames{1}), 1s, relay(sleep_for(1s)));
    });
    rig.refresh();
    CHECK(waits_of_first(rig.loop) == Lines{join, sleep_line, relay_line, sleep_line});
    rig.refresh();
    CHECK(waits_of_first(rig.loop) == Lines{join, relay_line, sleep_line});
}

TEST_CASE("a script that is running stands only at the awaits around it") {
    Rig rig;
    Lines seen;
    const auto look = [&]() -> Script {
        co_await Frames{1};
        seen = waits_of_first(rig.loop);
    };
    rig.loop.run(relay(look()));
    rig.refresh(2);
    CHECK(seen == Lines{relay_line});
}
