// How many frames one refresh runs when frames or the host are slow, with a lent clock and without.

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
    BusyHost(int fps, bool lends_clock, std::uint64_t seed = 1) : dice{seed} {
        if (lends_clock) {
            source.set_clock([this] { return now; });
        }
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
    const bool lends_clock = GENERATE(false, true);
    const int blocks = GENERATE(2, 3, 30);
    BusyHost host{GENERATE(60, 240), lends_clock};
    host.least_ms = host.most_ms = 33;
    for (int refresh = 0; refresh < 400; ++refresh) {
        const Duration took = host.refresh(refresh >= 100 && refresh < 100 + blocks ? 1s : 0s);
        CAPTURE(lends_clock, blocks, refresh, host.loop.fps().per_second());
        REQUIRE((refresh < 200 + blocks || took < 151ms));
    }
}

TEST_CASE("frames whose cost varies at random do not freeze the game") {
    const bool lends_clock = GENERATE(false, true);
    BusyHost host{GENERATE(60, 240), lends_clock, GENERATE(as<std::uint64_t>{}, 1, 2, 3)};
    host.least_ms = 20;
    host.most_ms = 100;
    Duration frozen{};
    Duration longest{};
    while (host.now < TimePoint{10min}) {
        const Duration took = host.refresh();
        frozen += took > 300ms ? took : 0s;
        longest = std::max(longest, took);
    }
    CAPTURE(lends_clock, host.loop.fps().per_second());
    CHECK(frozen / 1.0s < 6);
    CHECK(longest / 1.0ms < (lends_clock ? 218 : 1000));
}

TEST_CASE("with a clock, frames that cost nothing keep full speed on an uneven host") {
    BusyHost host{240, true};
    for (int refresh = 0; refresh <= 1100; ++refresh) {
        host.source.dispatch(host.now += refresh % 11 == 0 ? 200ms : 1ms);
    }
    CHECK(host.loop.stats().dropped == 0s);
    CHECK(host.loop.frame() == 5040);
}

TEST_CASE("a fixed cap holds with a clock too") {
    FrameSource source;
    source.set_clock([] { return TimePoint{}; });
    Updater loop{source, {.max_frames_per_refresh = 3}};
    loop.start(60);
    source.dispatch(TimePoint{});
    source.dispatch(TimePoint{200ms});
    CHECK(loop.frame() == 3);
}

TEST_CASE("with a clock, a game that is behind still gets its input in the next refresh") {
    BusyHost host{60, true};
    host.least_ms = host.most_ms = GENERATE(30, 150);
    InputQueue<int> input;
    host.loop.add([&](const Frame& frame) { input.take(frame); });
    for (int refresh = 0; refresh < 20; ++refresh) {
        REQUIRE(input.push(host.now, refresh));
        host.refresh();
        REQUIRE((refresh < 3 || input.size() == 0));
    }
}

TEST_CASE("with a clock, the frames that make up for one slow frame each get their own input") {
    BusyHost host{60, true};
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

TEST_CASE("a clock that is taken away in a frame, or steps back, still limits that refresh") {
    const bool steps_back = GENERATE(false, true);
    FrameSource source;
    TimePoint clock{2h};
    source.set_clock([&] { return clock; });
    Updater loop{source};
    loop.add([&] { clock += 30ms; });
    loop.after(Frames{1},
               [&] { steps_back ? static_cast<void>(clock -= 1h) : source.set_clock({}); });
    loop.start(60);
    source.dispatch(TimePoint{});
    source.dispatch(TimePoint{240ms});
    CHECK(loop.frame() == (steps_back ? 5 : 4));
}
