#include "support/catch.hpp"
#include "support/rig.hpp"

#include <memory>
#include <stdexcept>
#include <vector>

using namespace updater;
using support::Rig;

namespace {

using Progress = std::vector<double>;

Script record(Delay delay, Progress& seen) {
    co_await during(delay, [&](double progress) { seen.push_back(progress); });
    seen.push_back(-1);
}

} // namespace

TEST_CASE("during calls once a frame, the last time with exactly 1, and then goes straight on") {
    Rig rig{50};
    rig.hz = 50;
    const auto [delay, expected] = GENERATE(table<Delay, Progress>({
        {Frames{4}, {0.25, 0.5, 0.75, 1, -1}},
        {80ms, {0.25, 0.5, 0.75, 1, -1}},
        {50ms, {0.4, 0.8, 1, -1}},
        {0s, {1, -1}},
    }));
    Progress seen;
    rig.loop.run(record(delay, seen));
    rig.refresh(std::ssize(expected));
    REQUIRE(seen.size() == expected.size());
    for (std::size_t call = 0; call < seen.size(); ++call) {
        CHECK(seen[call] == Approx(expected[call]));
    }
    CHECK(seen[seen.size() - 2] == 1);
}

TEST_CASE("a hold makes no jump in the progress of during") {
    Rig rig;
    Scope scope{rig.loop};
    Progress seen;
    scope.run(record(Frames{4}, seen));
    rig.refresh(3);
    scope.hold();
    rig.seconds(1);
    scope.release();
    rig.refresh(2);
    CHECK(seen == Progress{0.25, 0.5, 0.75, 1, -1});
}

TEST_CASE("an exception from the function of during comes out of the co_await") {
    Rig rig;
    rig.loop.run([&]() -> Script {
        try {
            co_await during(1s, [](double /*progress*/) { throw std::runtime_error{"no"}; });
        } catch (const std::runtime_error& error) {
            rig.log = error.what();
        }
    });
    rig.refresh(2);
    CHECK(rig.log == "no");
}

TEST_CASE("tweens in a row keep an even speed, since time left over goes into the next") {
    Rig rig{30};
    rig.hz = 30;
    double x = 0;
    rig.loop.run([&]() -> Script {
        for (int leg = 0; leg < 40; ++leg) {
            co_await during(110ms, [&](double progress) { x = 110 * (leg + progress); });
        }
    });
    rig.refresh();
    for (int frame = 1; frame <= 132; ++frame) {
        rig.refresh();
        REQUIRE(x == Approx(frame * 1000 / 30.0));
    }
}

TEST_CASE("remaining gives what a tween has left, and reschedule ends it in the next frame") {
    Rig rig;
    Progress seen;
    const Handle tween = rig.loop.run(record(10s, seen));
    rig.refresh(1 + 60);
    CHECK(rig.loop.remaining(tween) == 9s);

    SECTION("between frames") {
        CHECK(rig.loop.reschedule(tween, 0s));
    }
    SECTION("in a frame, before the tween's turn") {
        rig.loop.post([&] { rig.loop.reschedule(tween, 0s); });
        rig.refresh();
        CHECK(seen.back() == Approx(0.1));
    }
    seen.clear();
    rig.refresh();
    CHECK(seen == Progress{1, -1});
}

TEST_CASE("a rescheduled tween goes on from where it was, even if it was held") {
    Rig rig;
    Scope scope{rig.loop};
    Progress seen;
    const Handle tween = scope.run(record(Frames{2}, seen));
    rig.refresh(2);
    if (GENERATE(false, true)) {
        scope.hold();
        rig.seconds(1);
    }
    scope.reschedule(tween, Frames{4});
    scope.release();
    rig.refresh(4);
    CHECK(seen == Progress{0.5, 0.625, 0.75, 0.875, 1, -1});
}

TEST_CASE("a tween's function may read what is left of it, and cut it short") {
    Rig rig;
    Progress seen;
    Handle tween;
    tween = rig.loop.run([&]() -> Script {
        co_await during(Frames{120}, [&](double progress) {
            seen.push_back(progress);
            if (rig.loop.remaining(tween) == 1s) {
                rig.loop.reschedule(tween, 0s);
            }
        });
    });
    rig.seconds(2);
    REQUIRE(seen.size() == 61);
    CHECK(seen[59] == 0.5);
    CHECK(seen[60] == 1);
}

TEST_CASE("run makes a tween of during, and keeps its function whether or not that has a name") {
    Rig rig;
    const auto seen = std::make_shared<Progress>();
    if (GENERATE(false, true)) {
        const auto note = [seen](double progress) { seen->push_back(progress); };
        rig.loop.run(during(Frames{2}, note));
    } else {
        rig.loop.run(during(Frames{2}, [seen](double progress) { seen->push_back(progress); }));
    }
    CHECK(seen.use_count() == 2);
    rig.refresh(3);
    CHECK(*seen == Progress{0.5, 1});
    CHECK(seen.use_count() == 1);
}

TEST_CASE("during and until refuse an empty function") {
    void (*const none)(double) = nullptr;
    CHECK_THROWS_AS(during(1s, none), std::invalid_argument);
    CHECK_THROWS_AS(until(std::function<bool()>{}), std::invalid_argument);
}

TEST_CASE("each script that awaits one named during has a countdown of its own") {
    Rig rig;
    const auto fade = during(Frames{30}, [](double /*progress*/) {});
    std::vector<std::int64_t> ends;
    const auto await_fade = [&]() -> Script {
        co_await fade;
        ends.push_back(rig.loop.frame());
    };
    rig.loop.run(await_fade);
    rig.refresh(20);
    rig.loop.run(await_fade);
    rig.seconds(1);
    CHECK(ends == std::vector<std::int64_t>{31, 51});
}
