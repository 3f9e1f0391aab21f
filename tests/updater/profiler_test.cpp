#include "support/catch.hpp"
#include "support/rig.hpp"

#include <array>
#include <functional>
#include <memory>
#include <source_location>
#include <stdexcept>

using namespace updater;
using support::Rig;

namespace {

/// Writes each run in brackets, and each frame in braces.
Profiler bracketing(Rig& rig) {
    return {.begin = [&](const Frame&) { rig.log += '{'; },
            .end = [&](const Frame&) { rig.log += '}'; },
            .enter = [&](const std::source_location&) { rig.log += '('; },
            .leave = [&](const std::source_location&) { rig.log += ')'; }};
}

Script write_once(Rig& rig, char letter) {
    rig.log += letter;
    co_return;
}

} // namespace

TEST_CASE("enter and leave surround each run of calls from one origin, of every kind") {
    Rig rig;
    rig.loop.set_profiler(bracketing(rig));
    const auto twice = [](auto schedule) {
        schedule();
        schedule();
    };
    twice([&] { rig.loop.post(rig.writer('p')); });
    twice([&] { rig.loop.after(0s, rig.writer('t')); });
    twice([&] { rig.loop.run(write_once(rig, 's')); });
    twice([&] { rig.loop.add(rig.writer('f')); });
    rig.loop.add(rig.writer('g'));
    twice([&] { rig.loop.defer(rig.writer('d')); });
    twice([&] { rig.loop.on_refresh(rig.writer('r')); });
    CHECK(rig.next_log() == "{(pp)(tt)(ss)(ff)(g)(dd)}(rr)");
}

TEST_CASE("a run goes on across packs and priorities, and what is held has none") {
    Rig rig;
    Scope held{rig.loop};
    held.hold();
    held.add(rig.writer('h'), Priority{1});
    for (int index = 0; index < 100; ++index) {
        rig.loop.add(rig.writer('f'), Priority{index / 40});
    }
    rig.loop.set_profiler(bracketing(rig));
    CHECK(rig.next_log() == "{(" + std::string(100, 'f') + ")}");
}

TEST_CASE("enter and leave are told the origin, and listeners lie within the run that emits") {
    Rig rig;
    const Signal<> ring;
    const unsigned first = std::source_location::current().line() + 1;
    rig.loop.add([&] { ring.emit(); });
    rig.loop.on(ring, [] {});
    rig.loop.on(ring, [] {});
    const auto writing = [&](char sign) {
        return [&, sign](const std::source_location& origin) {
            rig.log += sign + std::to_string(origin.line() - first);
        };
    };
    rig.loop.set_profiler({.enter = writing('+'), .leave = writing('-')});
    CHECK(rig.next_log() == "+0+1-1+2-2-0");
}

TEST_CASE("a listener is reported to the profiler of its own updater") {
    Rig profiled;
    Rig plain;
    const Signal<> ring;
    profiled.loop.set_profiler(bracketing(profiled));
    for (Rig* const rig : {&profiled, &plain, &profiled}) {
        rig->loop.on(ring, profiled.writer(rig == &plain ? 'b' : 'a'));
    }
    ring.emit();
    CHECK(profiled.log == "(a)b(a)");
}

TEST_CASE("every enter has its leave, after a throw or a change of profiler too") {
    Rig rig;
    rig.loop.set_profiler(bracketing(rig));
    SECTION("a function throws") {
        rig.loop.add([] { throw std::runtime_error{"oops"}; });
        CHECK_THROWS(rig.refresh());
    }
    SECTION("a timer takes the profiler away") {
        rig.loop.after(0s, [&] { rig.loop.set_profiler({}); });
        rig.loop.after(0s, [] {});
        rig.refresh();
    }
    CHECK(rig.log == "{()}");
}

TEST_CASE("what enter removes is not called") {
    Rig rig;
    Scope scope{rig.loop};
    const Signal<> ring;
    rig.loop.set_profiler({.enter = [&](const std::source_location&) { scope.clear(); }});
    const std::array<std::function<void()>, 6> ways{
        [&] { scope.add(rig.writer('x')); },        [&] { scope.every(1ms, rig.writer('x')); },
        [&] { scope.run(write_once(rig, 'x')); },   [&] { scope.defer(rig.writer('x')); },
        [&] { scope.on_refresh(rig.writer('x')); }, [&] { scope.on(ring, rig.writer('x')); },
    };
    for (const auto& schedule : ways) {
        schedule();
        ring.emit();
        CHECK(rig.next_log().empty());
        CHECK(rig.loop.size() == 0);
    }
}

TEST_CASE("a frame whose begin throws still counts for the timers") {
    Rig rig;
    rig.loop.set_profiler({.begin = [](const Frame& frame) {
        if (frame.index == 2) {
            throw std::runtime_error{"oops"};
        }
    }});
    std::int64_t fired_in = 0;
    rig.loop.after(Frames{3}, [&](const Frame& frame) { fired_in = frame.index; });
    CHECK_THROWS(rig.loop.advance(2));
    rig.loop.advance(2);
    CHECK(fired_in == 3);
}

TEST_CASE("a profiler dies with its updater, though a scope lives on") {
    auto rig = std::make_unique<Rig>();
    const Scope scope{rig->loop};
    const auto capture = std::make_shared<int>();
    rig->loop.set_profiler({.enter = [capture](const std::source_location&) {}});
    rig.reset();
    CHECK(capture.use_count() == 1);
}

TEST_CASE("taking the profiler away closes its zones and its frame at once, and calls it no more") {
    Rig rig;
    const Signal<> close_overlay;
    rig.loop.set_profiler(bracketing(rig));
    rig.loop.add([&] { close_overlay.emit(); });
    rig.loop.on(close_overlay, [&] {
        rig.loop.set_profiler({});
        rig.log += '!';
    });
    rig.loop.on(close_overlay, rig.writer('l'));
    rig.loop.add(rig.writer('f'));
    CHECK(rig.next_log() == "{(())}!lf");
}

TEST_CASE("a hook may take its own profiler away") {
    Rig rig;
    Profiler hooks = bracketing(rig);
    hooks.enter = [&rig, name = std::string(40, 'e')](const std::source_location&) {
        rig.loop.set_profiler({});
        rig.log += name.front();
    };
    rig.loop.set_profiler(hooks);
    rig.loop.add(rig.writer('f'));
    CHECK(rig.next_log() == "{)}ef");
}
