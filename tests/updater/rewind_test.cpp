#include "support/catch.hpp"
#include "support/rig.hpp"

#include <source_location>
#include <stdexcept>
#include <string>
#include <vector>

using namespace updater;
using support::Rig;

namespace {

std::string place_of(std::source_location origin) {
    return "rewind_test.cpp:" + std::to_string(origin.line());
}

} // namespace

TEST_CASE("timers and scripts go back with a rewind, and still fire in their own frames") {
    Rig rig;
    std::vector<std::int64_t> frames;
    const auto note = [&] { frames.push_back(rig.loop.frame()); };
    for (int far_off = GENERATE(0, 100); far_off > 0; --far_off) {
        rig.loop.after(1h, note);
    }
    rig.loop.after(1s, note);
    rig.loop.after(Frames{31}, note);
    rig.loop.run([&]() -> Script {
        co_await 700ms;
        note();
    });
    rig.loop.advance(30);
    rig.loop.rewind(10);
    CHECK(rig.loop.frame() == 20);
    CHECK(rig.loop.time() == 333'333'333ns);
    rig.loop.advance(50);
    CHECK(frames == std::vector<std::int64_t>{31, 43, 60});
}

TEST_CASE("a rewind over a change to a timer or a script names its origin, and changes nothing") {
    Rig rig{50};
    Scope scope{rig.loop};
    const Signal<> bell;
    const auto here = std::source_location::current();
    const Handle script = scope.run(first_of(bell, Frames{8}), here);
    rig.loop.advance(5);

    switch (GENERATE(0, 1, 2, 3, 4, 5)) {
    case 0:
        rig.loop.advance(4);
        break;
    case 1:
        rig.loop.after(
            1s, [] {}, here);
        break;
    case 2:
        rig.loop.remove(script);
        break;
    case 3:
        rig.loop.reschedule(script, 1s);
        break;
    case 4:
        scope.hold();
        break;
    default:
        bell.emit();
    }
    const std::int64_t frame = rig.loop.frame();
    const auto left = rig.loop.remaining(script);
    CHECK_THROWS_WITH(rig.loop.rewind(2), Catch::Contains(place_of(here)));
    CHECK(rig.loop.frame() == frame);
    CHECK(rig.loop.time() == frame * 20ms);
    CHECK(rig.loop.remaining(script) == left);
}

TEST_CASE("a rewind is refused beyond the start, over a change of rate, and inside a frame") {
    Rig rig;
    rig.loop.advance(5);
    CHECK_THROWS_WITH(rig.loop.rewind(6), Catch::Contains("frame()"));
    CHECK_THROWS_AS(rig.loop.rewind(-1), std::logic_error);
    rig.loop.set_fps(30);
    CHECK_THROWS_WITH(rig.loop.rewind(1), Catch::Contains("set_fps()"));
    rig.loop.advance(1);
    rig.loop.set_frame(100);
    CHECK_THROWS_WITH(rig.loop.rewind(1), Catch::Contains("set_frame()"));
    rig.loop.add([&] { rig.loop.rewind(0); });
    CHECK_THROWS_WITH(rig.loop.advance(1), Catch::Contains("inside a frame"));
}

TEST_CASE("a rewind does not bring an old move back") {
    Rig rig{30};
    Interpolated<double> x{rig.loop, 0};
    rig.loop.defer([&] { x.set(10); });
    rig.refresh(3);
    rig.loop.rewind(1);
    CHECK(x.drawn() == 10);
}
