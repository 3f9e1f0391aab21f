#include "game/race/race.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <set>

using game::Race;
using Lane = Race::Lane;

namespace {

struct Track : support::Rig {
    explicit Track(updater::Rate display) : Rig{30, {.smoothing = GENERATE(false, true)}} {
        hz = display;
    }

    Race race{loop};
};

} // namespace

TEST_CASE("with refreshes 40 ms apart the timer loses one frame in six, and Updater none") {
    Track track{25};
    track.refresh(250);
    CHECK(track.race.clock_distance() == Approx(3000));
    CHECK(track.race.lead(Lane::updater) == 0);
    CHECK(track.race.lead(Lane::interpolated) == 0);
    CHECK(track.race.distance(Lane::rearmed_timer) == 2500);
    CHECK(track.race.lead(Lane::rearmed_timer) == -50);
}

TEST_CASE("one step a refresh runs at the display's speed") {
    Track track{144};
    track.refresh(144);
    CHECK(track.race.distance(Lane::per_refresh) == 1440);
    CHECK(track.race.lead(Lane::per_refresh) == 113);
}

TEST_CASE("all runners and the clock pause together, step together and start again together") {
    Track track{60};
    track.refresh(60);
    track.loop.pause();
    track.refresh(60);
    track.loop.step();
    CHECK(track.race.clock_distance() == Approx(310));
    CHECK(track.race.distance(Lane::per_refresh) == 610);
    CHECK(track.race.lead(Lane::updater) == 0);
    track.loop.start();
    track.refresh(1);
    CHECK(track.race.distance(Lane::updater) == 0);
    CHECK(track.race.clock_distance() == 0);
}

TEST_CASE("the second runner slides along its last step, and not across a restart") {
    Track track{60};
    track.loop.set_smoothing(false); // Locking makes one uneven step.
    track.refresh(61);
    CHECK(track.race.shown_distance(Lane::updater) == 310);
    CHECK(track.race.shown_distance(Lane::interpolated) == Approx(305).margin(0.1));
    track.loop.start();
    track.refresh();
    CHECK(track.race.shown_distance(Lane::interpolated) == 0);
}

TEST_CASE("strides are even with interpolation, and every other one is zero without it") {
    const bool interpolate = GENERATE(true, false);
    Track track{60};
    track.loop.set_smoothing(false);
    track.race.set_interpolation(interpolate);
    track.refresh(60);
    std::set<long> strides;
    for (const double stride : track.race.strides(Lane::interpolated)) {
        strides.insert(std::lround(stride));
    }
    CHECK(strides == (interpolate ? std::set<long>{5} : std::set<long>{0, 10}));
}

TEST_CASE(
    "at 40 ms the timeline shows five frames due, four run by the timer and five by Updater") {
    Track track{25};
    for (int second = 0; second < 10; ++second) {
        track.refresh(25);
        const auto& stretch = track.race.timeline().shown();
        REQUIRE(stretch.has_value());
        CHECK(stretch->due() == 5);
        CHECK(stretch->timer_ran() == 4);
        CHECK(stretch->updater_ran() == 5);
    }
}

TEST_CASE("the timeline shows a stall soon after it, and nothing of an earlier rate") {
    Track track{60};
    track.refresh(200);
    track.jump(1s);
    track.refresh(2);
    CHECK(track.race.timeline().shown().value().due() >= 30);
    track.loop.set_fps(10);
    track.refresh();
    CHECK_FALSE(track.race.timeline().shown().has_value());
}

TEST_CASE("after a spike the timeline does not show Updater running more than was due") {
    Track track{60};
    for (int spike = 0; spike < 20; ++spike) {
        track.refresh(70 + spike);
        track.jump(130ms);
        const game::Stretch& stretch = track.race.timeline().shown().value();
        CHECK(stretch.updater_ran() == stretch.due());
    }
}

TEST_CASE(
    "lining up brings every runner to the flag, even after a stall, and leaves the loop alone") {
    Track track{60};
    track.refresh(300);
    track.jump(2s);
    track.refresh(GENERATE(300, 301));
    REQUIRE(track.race.lead(Lane::updater) < -10);
    const std::int64_t frame = track.loop.frame();
    const updater::Duration elapsed = track.loop.elapsed();
    track.race.line_up();
    for (const Lane lane : Race::lanes) {
        CHECK(track.race.lead(lane) == 0);
        CHECK(track.race.strides(lane) == Race::Strides{});
    }
    CHECK(track.loop.frame() == frame);
    CHECK(track.loop.elapsed() == elapsed);
    CHECK(track.race.dropped() == 0s);
    for (int refresh = 0; refresh < 60; ++refresh) {
        track.refresh();
        REQUIRE(track.race.lead(Lane::updater) == 0);
    }
}

TEST_CASE("the close-up stays when the loop stops") {
    Track track{60};
    track.refresh(120);
    track.loop.stop();
    track.refresh(10);
    CHECK(track.race.timeline().shown());
}

TEST_CASE(
    "after a hang and new rates, the timeline never has Updater run a frame before it is due") {
    Track track{60};
    track.refresh(GENERATE(range(60, 66)));
    track.jump(1013ms);
    for (const int fps : {30, 24, 17, 10}) {
        track.loop.set_fps(fps);
        for (int refresh = 0; refresh < 100; ++refresh) {
            track.jump(40ms);
            const game::Stretch stretch = track.race.timeline().shown().value_or(game::Stretch{});
            for (const game::Wake& wake : stretch.wakes) {
                const game::Wake& first = stretch.wakes.front();
                REQUIRE(wake.updater_ran - first.updater_ran <= wake.due() - first.due());
            }
        }
    }
}
