// How many frames one refresh runs when frames or the host are slow.

#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/swap_chain.hpp"

#include <updater/updater.hpp>

#include <functional>
#include <vector>

using namespace updater;

namespace {

/// A host on a 60 Hz display, whose made-up clock the frames move on.
struct BusyHost {
    explicit BusyHost(int fps, std::uint64_t seed = 1) : dice{seed} {
        source.set_clock([this] { return now; });
        loop.add(
            [this] { now += support::from_ms(least_ms + (most_ms - least_ms) * dice.uniform()); });
        loop.start(fps);
    }

    /// Returns the time until the next refresh.
    Duration refresh(Duration blocked = {}) {
        const TimePoint start = now;
        source.dispatch(now);
        now = chain.present(now + blocked);
        return now - start;
    }

    double least_ms = 0; // what a frame costs
    double most_ms = 0;
    support::Dice dice;
    support::SwapChain chain{{}, 1};
    TimePoint now;
    FrameSource source;
    Updater loop{source};
};

} // namespace

TEST_CASE("slow frames on a host that has blocked are soon limited again") {
    const int blocks = GENERATE(2, 3, 30);
    BusyHost host{GENERATE(60, 240)};
    host.least_ms = host.most_ms = 33;
    for (int refresh = 0; refresh < 400; ++refresh) {
        const Duration took = host.refresh(refresh >= 100 && refresh < 100 + blocks ? 1s : 0s);
        CAPTURE(blocks, refresh, host.loop.fps().per_second());
        REQUIRE((refresh < 200 + blocks || took < 151ms));
    }
}

TEST_CASE("frames whose cost varies at random do not freeze the game") {
    BusyHost host{GENERATE(60, 240), GENERATE(as<std::uint64_t>{}, 1, 2, 3)};
    host.least_ms = 20;
    host.most_ms = 100;
    Duration frozen{};
    Duration longest{};
    while (host.now < TimePoint{10min}) {
        const Duration took = host.refresh();
        frozen += took > 300ms ? took : 0s;
        longest = std::max(longest, took);
    }
    CAPTURE(host.loop.fps().per_second());
    CHECK(frozen / 1.0s < 6);
    CHECK(longest / 1.0ms < 218);
}

TEST_CASE("frames that cost nothing keep full speed on an uneven host") {
    BusyHost host{240};
    for (int refresh = 0; refresh <= 1100; ++refresh) {
        host.source.dispatch(host.now += refresh % 11 == 0 ? 200ms : 1ms);
    }
    CHECK(host.loop.stats().dropped == 0s);
    CHECK(host.loop.frame() == 5040);
}

TEST_CASE("with nothing set, a host that wakes every 90 to 130 ms loses no time") {
    FrameSource source;
    Updater loop{source};
    loop.start(60);
    TimePoint now;
    source.dispatch(now);
    for (int round = 0; round < 200; ++round) {
        for (const Duration interval : {90ms, 110ms, 130ms}) {
            source.dispatch(now += interval);
        }
    }
    CHECK(loop.stats().dropped == 0s);
    CHECK(loop.frame() == 3960);
}

TEST_CASE("five steps of 200 ms run 60 frames") {
    BusyHost host{60};
    for (int step = 0; step <= 5; ++step) {
        host.source.dispatch(TimePoint{step * 200ms});
    }
    CHECK(host.loop.frame() == 60);
}

TEST_CASE("a fixed cap holds, however cheap the frames are") {
    FrameSource source;
    source.set_clock([] { return TimePoint{}; });
    Updater loop{source, {.max_frames_per_refresh = 3}};
    loop.start(60);
    source.dispatch(TimePoint{});
    source.dispatch(TimePoint{200ms});
    CHECK(loop.frame() == 3);
}

TEST_CASE("a game that is behind still gets its input in the next refresh") {
    BusyHost host{60};
    host.least_ms = host.most_ms = GENERATE(30, 150);
    InputQueue<int> input;
    host.loop.add([&](const Frame& frame) { input.take(frame); });
    for (int refresh = 0; refresh < 20; ++refresh) {
        REQUIRE(input.push(host.now, refresh));
        host.refresh();
        REQUIRE((refresh < 3 || input.size() == 0));
    }
}

TEST_CASE("the frames that make up for one slow frame each get their own input") {
    BusyHost host{60};
    InputQueue<int> input;
    std::size_t most_taken = 0;
    host.loop.add(
        [&](const Frame& frame) { most_taken = std::max(most_taken, input.take(frame).size()); });
    host.refresh();
    host.refresh();
    host.least_ms = host.most_ms = 120;
    host.refresh();
    host.least_ms = host.most_ms = 0;
    for (int event = 5; event >= 0; --event) {
        REQUIRE(input.push(host.now - 20ms * event, event));
    }
    host.refresh();
    CHECK(input.size() == 0);
    CHECK(most_taken <= 2);
}

TEST_CASE("a clock that steps back in a frame still limits that refresh") {
    FrameSource source;
    TimePoint clock{2h};
    source.set_clock([&] { return clock; });
    Updater loop{source};
    loop.add([&] { clock += 30ms; });
    loop.after(Frames{1}, [&] { clock -= 1h; });
    loop.start(60);
    source.dispatch(TimePoint{});
    source.dispatch(TimePoint{240ms});
    CHECK(loop.frame() == 5);
}
