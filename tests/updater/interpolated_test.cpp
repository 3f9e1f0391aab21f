#include "support/catch.hpp"
#include "support/rig.hpp"

#include <optional>
#include <vector>

using namespace updater;
using support::Rig;

namespace {

struct Vector {
    float x = 0;

    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x}; }
    template <class Scalar>
    Vector operator*(Scalar factor) const {
        return {x * static_cast<float>(factor)};
    }
};

} // namespace

TEST_CASE("a value moves evenly on screen, whether a function, a timer or a script sets it") {
    Rig rig{25};
    Interpolated<int> x{rig.loop, 0};
    const auto walk = [&] { x.set(x.get() + 10); };
    SECTION("a function") {
        rig.loop.add(walk);
    }
    SECTION("a timer that fires twice a frame") {
        rig.loop.every(20ms, [&] { x.set(x.get() + 5); });
    }
    SECTION("a script") {
        rig.loop.run([&]() -> Script {
            for (;;) {
                walk();
                co_await Frames{1};
            }
        });
    }
    for (int refresh = 1; refresh <= 20; ++refresh) {
        rig.jump(10ms);
        REQUIRE(x.drawn() == Approx(2.5 * refresh));
    }
}

TEST_CASE("a value that the last frame did not set stands still") {
    Rig rig{25};
    Scope actor{rig.loop};
    Interpolated<double> x{rig.loop, 0};
    actor.add([&] { x.set(x.get() + 10); });
    rig.jump(40ms);
    actor.hold();
    for (int refresh = 0; refresh < 12; ++refresh) {
        rig.jump(10ms);
        REQUIRE(x.drawn() == 10);
    }
}

TEST_CASE("a teleport leaves no move to draw") {
    Rig rig{25};
    Interpolated<Vector> at{rig.loop, {0}};
    rig.loop.defer([&] {
        at.set({5});
        at.teleport({500});
    });
    rig.jump(10ms);
    CHECK(at.drawn().x == 500);

    rig.loop.defer([&] { at.set({540}); });
    rig.jump(40ms);
    CHECK(at.previous().x == 500);
    CHECK(at.drawn().x == Approx(510));
}

TEST_CASE("a move that follows a teleport in the same frame is drawn from the new place") {
    Rig rig{25};
    Interpolated<double> x{rig.loop, 900};
    rig.loop.defer([&] {
        x.teleport(100);
        x.set(140);
    });
    rig.jump(10ms);
    CHECK(x.drawn() == Approx(110));
}

TEST_CASE("a restart does not bring an old move back") {
    Rig rig{25};
    Interpolated<unsigned> x{rig.loop, 10};
    rig.loop.defer([&] { x.set(0); });
    rig.jump(10ms);
    CHECK(x.drawn() == Approx(7.5));

    rig.loop.start();
    rig.jump(10ms);
    rig.jump(10ms);
    CHECK(rig.loop.frame() == 1);
    CHECK(x.drawn() == 0);
}

TEST_CASE("a value that outlives its updater stands still, and can be set") {
    auto rig = std::make_unique<Rig>(30);
    Interpolated<double> x{rig->loop, 0};
    rig->loop.add([&] { x.set(x.get() + 10); });
    rig->refresh();
    REQUIRE(x.drawn() == Approx(5));
    rig.reset();
    CHECK(x.previous() == 10);
    CHECK(x.drawn() == 10);
    x.set(30);
    CHECK(x.drawn() == 30);
}

namespace {

struct LeftScaled {
    friend LeftScaled operator+(LeftScaled a, LeftScaled b) { return {a.x + b.x}; }
    friend LeftScaled operator-(LeftScaled a, LeftScaled b) { return {a.x - b.x}; }
    friend LeftScaled operator*(float by, LeftScaled a) { return {by * a.x}; }

    float x = 0;
};

} // namespace

TEST_CASE("a vector that can only be scaled from the left is blended") {
    Rig rig{30};
    Interpolated<LeftScaled> place{rig.loop, {}};
    rig.loop.add([&] { place.set({10}); });
    rig.refresh();
    CHECK(place.drawn().x == Approx(5));
}

TEST_CASE("a value that is set in the frame that made it is drawn where it was put") {
    Rig rig{30};
    std::optional<Interpolated<double>> x;
    rig.loop.defer([&] { x.emplace(rig.loop, 0).set(4600); });
    rig.refresh();
    CHECK(x->drawn() == 4600);
    rig.loop.defer([&] { x->set(4610); });
    rig.refresh(2);
    CHECK(x->drawn() == Approx(4605));
}

TEST_CASE("a copy of a prefab is placed, and a copy of a moving value moves on") {
    Rig rig{30};
    const Interpolated<double> prefab{rig.loop, 0};
    std::vector<Interpolated<double>> all;
    rig.loop.add([&] {
        all.push_back(prefab);
        for (Interpolated<double>& x : all) {
            x.set(x.get() + 100);
        }
    });
    rig.refresh(3);
    CHECK(all.front().drawn() == Approx(150));
    CHECK(all.back().drawn() == 100);
}

TEST_CASE("a value that is set outside a frame of its updater is drawn where it was put") {
    Rig rig{30};
    Updater menu{rig.source};
    Interpolated<double> x{rig.loop, 0};
    rig.loop.add([&] { x.set(x.get() + 10); });
    rig.refresh();
    rig.loop.pause();
    x.set(500);
    CHECK(x.drawn() == 500);
    menu.defer([&] { x.set(900); });
    menu.advance(1);
    CHECK(x.drawn() == 900);
}
