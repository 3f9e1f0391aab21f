#include "support/catch.hpp"
#include "support/rig.hpp"

#include <memory>
#include <optional>
#include <source_location>
#include <stdexcept>
#include <string>

using namespace updater;
using support::Rig;

namespace {

void require_even_steps(Rig& rig, const Interpolated<double>& x, int refreshes, double step) {
    while (refreshes-- > 0) {
        const double before = x.drawn();
        rig.refresh();
        REQUIRE(x.drawn() - before == Approx(step));
    }
}

} // namespace

TEST_CASE("an inner updater runs one frame in each outer frame, in its scope's turn") {
    Rig rig;
    rig.loop.add(rig.writer('a'));
    Updater inner{rig.loop.child()};
    inner.add(rig.writer('i'));
    CHECK(rig.next_log() == "a");
    inner.start();
    rig.loop.add(rig.writer('b'));
    CHECK(rig.next_log() == "aib");
    rig.seconds(1);
    CHECK(inner.frame() == 61);
    CHECK(inner.elapsed() == 1'016'666'666ns);
    inner.stop();
    rig.log.clear();
    CHECK(rig.next_log() == "ab");
}

TEST_CASE("an inner updater has the outer rate, whenever that is set, until it is given its own") {
    FrameSource source;
    Updater loop{source};
    int next_rate = 0;
    loop.add([&] { loop.set_fps(next_rate); });
    Updater inner{Scope{loop}};
    Updater innermost{inner.child()};
    inner.start();
    innermost.start();
    loop.start(60);
    CHECK(innermost.fps() == 60);
    for (const int rate : {60, 1, 144, 2, 60, 7, 1000, 1, 60}) {
        next_rate = rate;
        loop.advance(2);
        REQUIRE(innermost.frame() == loop.frame());
        REQUIRE(innermost.time() == loop.time());
    }
    inner.set_fps(60);
    loop.set_fps(30);
    CHECK(innermost.fps() == 60);
}

TEST_CASE("an actor at half speed obeys the world, and ends in the same place on any display") {
    Rig rig;
    rig.hz = GENERATE(20, 60, 144);
    Scope world{rig.loop};
    Updater slow{world.child()};
    const Scope part{slow};
    double x = 0;
    int shots = 0;
    slow.add([&](const Frame& frame) { x += 60 * frame.seconds(); });
    slow.every(70ms, [&] { ++shots; });
    slow.set_time_scale(0.5);
    slow.start();
    rig.loop.after(1s, [&] { world.hold_for(1s); });
    rig.loop.after(1500ms, [&] { CHECK(part.held()); });
    rig.loop.after(Frames{420}, &Updater::pause, &rig.loop);
    rig.seconds(10);
    CHECK(x == Approx(180));
    CHECK(shots == 42);
    rig.loop.step();
    rig.loop.advance(3);
    CHECK(slow.frame() == 182);
}

TEST_CASE("a slow inner updater is drawn evenly, even after a spell at another speed") {
    Rig rig{30};
    rig.hz = 120;
    Updater ai{rig.loop.child()};
    Interpolated<double> x{ai, 0};
    ai.add([&] { x.set(x.get() + 12); });
    ai.start(10);
    ai.set_time_scale(GENERATE(1.0, 0.37));
    rig.refresh(30);
    ai.set_time_scale(1);
    rig.refresh(30);
    require_even_steps(rig, x, 50, 1);
    ai.pause();
    ai.step();
    CHECK(x.drawn() == x.get());
}

TEST_CASE("a hasted inner updater is drawn evenly too") {
    Rig rig{30};
    rig.hz = 120;
    Updater fast{rig.loop.child()};
    Interpolated<double> x{fast, 0};
    fast.add([&] { x.set(x.get() + 4); });
    fast.set_time_scale(3);
    fast.start();
    rig.refresh();
    require_even_steps(rig, x, 20, 3);
}

TEST_CASE("an inner updater drops no time, and stops for a hold that it makes itself") {
    Rig rig{1};
    Scope world{rig.loop};
    Updater fast{world.child()};
    fast.start(1000);
    fast.set_time_scale(8);
    fast.after(Frames{5}, [&] { world.hold(); });
    rig.loop.advance(2);
    CHECK(fast.frame() == 5);
    world.release();
    rig.loop.advance(1);
    CHECK(fast.frame() == 16'000);
    CHECK(fast.stats().dropped == 0s);
}

TEST_CASE("advancing a held inner updater runs the updaters within it too") {
    Rig rig;
    Scope world{rig.loop};
    Updater cutscene{world.child()};
    Updater actor{cutscene.child()};
    actor.start();
    world.hold();
    cutscene.advance(5);
    CHECK(actor.frame() == 5);
}

TEST_CASE("an inner updater's refresh functions and posted calls run in the outer pause") {
    Rig rig;
    Updater inner{rig.loop.child()};
    inner.start(120);
    inner.on_refresh([&](const Refresh& refresh) { rig.log += std::to_string(refresh.frames); });
    CHECK(rig.next_log() == "2");
    rig.loop.pause();
    inner.post(rig.writer('p'));
    CHECK(rig.next_log() == "p0");
}

TEST_CASE("an inner updater that can never run collects no emits") {
    Rig rig;
    Scope world{rig.loop};
    Updater inner{world.child()};
    const Signal<char> key;
    inner.run([&]() -> Script {
        for (;;) {
            rig.log += co_await key;
        }
    });
    inner.start();
    rig.refresh();
    rig.loop.stop();
    key.emit('x');
    inner.start();
    key.emit('y');
    rig.loop.start();
    key.emit('a');
    rig.loop.advance(1);
    CHECK(rig.log == "a");
}

TEST_CASE("clearing its scope stops and empties an inner updater at once, and it can start again") {
    Rig rig;
    Scope world{rig.loop};
    Updater inner{world.child()};
    Updater unstarted{inner.child()};
    const Signal<> bell;
    unstarted.on(bell, rig.writer('l'));
    for (int level = 0; level < 2; ++level) {
        inner.add(rig.writer('f'));
        inner.after(Frames{2}, &Scope::clear, &world);
        inner.start();
        rig.refresh(3);
        bell.emit();
        CHECK(rig.next_log() == "f");
        CHECK_FALSE(inner.running());
        CHECK(rig.loop.size() + inner.size() == 0);
    }
}

TEST_CASE("emptying an inner updater ends its timed holds") {
    Rig rig;
    Scope world{rig.loop};
    Updater inner{world.child()};
    Scope part{inner};
    part.hold_for(1s);
    world.clear();
    CHECK_FALSE(part.held());
}

TEST_CASE("an inner and an outer updater may die in either order, even in the inner one's calls") {
    FrameSource source;
    auto outer = std::make_unique<Updater>(source);
    auto inner = std::make_unique<Updater>(outer->child());
    const Interpolated<double> x{*inner, 3};
    const int which = GENERATE(0, 1, 2);
    const auto destroy = [&] {
        if (which != 0) {
            outer.reset();
        }
        if (which != 1) {
            inner.reset();
        }
    };
    GENERATE(false, true) ? inner->add(destroy) : inner->on_refresh(destroy);
    outer->start(60);
    inner->start(600);
    source.dispatch(TimePoint{});
    source.dispatch(TimePoint{100ms});
    CHECK((!outer || outer->size() == 0));
    CHECK((!inner || !inner->running()));
    CHECK(x.drawn() == 3);
}

TEST_CASE("a scope whose updater has gone cannot take an inner updater") {
    FrameSource source;
    std::optional<Updater> loop{source};
    Scope scope{*loop};
    loop.reset();
    CHECK_THROWS_WITH(Updater{scope.child()}, Catch::Contains("has gone"));
}

TEST_CASE("a rewind is refused if an inner updater had time or frames in it") {
    Rig rig;
    const auto here = std::source_location::current();
    Updater inner{rig.loop.child(), {}, here};
    const std::string place = "inner_updater_test.cpp:" + std::to_string(here.line());
    inner.start(1);
    rig.loop.advance(5);
    CHECK_THROWS_WITH(rig.loop.rewind(1), Catch::Contains(place));
    inner.pause();
    rig.loop.advance(2);
    CHECK_NOTHROW(rig.loop.rewind(1));
    inner.advance(1);
    CHECK_THROWS_WITH(rig.loop.rewind(1), Catch::Contains(place));
}
