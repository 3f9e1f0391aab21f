// The calls with which a server, a loading screen or netcode drives an updater.

#include "support/catch.hpp"
#include "support/rig.hpp"

#include <optional>
#include <stdexcept>

using namespace updater;
using support::Rig;

TEST_CASE("next_due is the first timestamp at which a dispatch runs a frame") {
    Rig rig{GENERATE(Rate{64}, Rate{60}, Rate{60'000, 1001}, Rate{1}, Rate{999})};
    rig.loop.set_time_scale(GENERATE(1.0, 0.3, 7.0));
    for (int frame = 0; frame < 200; ++frame) {
        const TimePoint due = *rig.loop.next_due();
        REQUIRE(rig.jump(due - 1ns - rig.now) == 0);
        REQUIRE(rig.loop.next_due() == due);
        REQUIRE(rig.jump(1ns) == 1);
    }
}

TEST_CASE("next_due is empty while no frame can come, and past while a dispatch is needed") {
    FrameSource source;
    Updater loop{source, {.smoothing = false}};
    const TimePoint now{1h};
    CHECK_FALSE(loop.next_due());
    loop.start(60);
    CHECK(*loop.next_due() < TimePoint{});
    source.dispatch(now);
    CHECK(loop.next_due() == now + 1ns);

    loop.pause();
    CHECK_FALSE(loop.next_due());
    loop.resume();
    CHECK(*loop.next_due() <= now);
    loop.set_time_scale(0);
    CHECK_FALSE(loop.next_due());
    loop.set_time_scale(1);
    loop.stop();
    CHECK_FALSE(loop.next_due());
}

TEST_CASE("after a frame loads for 2 s and resyncs, its 200 ms timer lasts 200 ms") {
    Rig rig{60, {.smoothing = GENERATE(false, true)}};
    rig.seconds(2);
    bool fired = false;
    rig.loop.defer([&] {
        rig.loop.after(200ms, [&] { fired = true; });
        rig.loop.resync();
    });
    rig.refresh();
    CHECK(rig.jump(2s) == 0);
    CHECK(rig.loop.stats().dropped == 2s);

    rig.refresh(11);
    CHECK_FALSE(fired);
    rig.refresh();
    CHECK(fired);
}

TEST_CASE("resync gives up the frames that are owed") {
    Rig rig{60, {.max_frames_per_refresh = 2, .smoothing = false}};
    rig.seconds(1);
    rig.jump(200ms);
    const Duration lag = rig.loop.stats().lag;
    CHECK(lag > 100ms);
    rig.loop.resync();
    CHECK(rig.loop.stats().lag == 0s);
    CHECK(rig.loop.stats().dropped == lag);
    CHECK(rig.refresh() == 0);
    CHECK(rig.seconds(1) == 60);
}

TEST_CASE("advance runs frames now, paused or not, on top of those that fall due") {
    Rig rig;
    rig.loop.add(rig.writer('f'));
    rig.loop.after(Frames{2}, rig.writer('t'));
    rig.loop.advance(3);
    CHECK(rig.log == "ftff");
    CHECK(rig.loop.time() == 50ms);
    CHECK(rig.seconds(1) == 60);

    rig.loop.pause();
    rig.loop.advance(2);
    rig.loop.advance(0);
    CHECK(rig.loop.frame() == 65);
    CHECK(rig.loop.paused());
}

TEST_CASE("advance refuses a negative count and a call from inside a frame") {
    Rig rig;
    CHECK_THROWS_AS(rig.loop.advance(-1), std::invalid_argument);
    rig.loop.defer([&] { rig.loop.advance(1); });
    CHECK_THROWS_AS(rig.refresh(), std::logic_error);
    CHECK(rig.loop.frame() == 1);
}

TEST_CASE("advance ends when a frame destroys the updater") {
    FrameSource source;
    std::optional<Updater> loop{source};
    int frames = 0;
    loop->add([&] { ++frames; });
    loop->after(Frames{3}, [&] { loop.reset(); });
    loop->advance(1'000'000'000'000);
    CHECK(frames == 2);
}

TEST_CASE("set_frame sets the count and the time, and timers keep what they had left") {
    Rig rig;
    rig.seconds(1);
    rig.loop.after(1s, rig.writer('t'));
    rig.loop.after(Frames{60}, rig.writer('f'));
    rig.refresh();

    const std::int64_t frame = GENERATE(as<std::int64_t>{}, 0, 7, 600, 60'000'000'001);
    rig.loop.set_frame(frame);
    CHECK(rig.loop.frame() == frame);
    CHECK(rig.loop.time() == frame / 60 * 1s + frame % 60 * Duration{1s} / 60);
    CHECK(rig.refresh(58) == 58);
    CHECK(rig.log.empty());
    CHECK(rig.next_log() == "tf");
}

TEST_CASE("set_frame refuses a count that is negative or centuries long") {
    Rig rig;
    CHECK_THROWS_AS(rig.loop.set_frame(-1), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.set_frame(INT64_MAX), std::invalid_argument);
    CHECK(rig.loop.frame() == 0);
}
