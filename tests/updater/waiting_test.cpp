// How a source reads its clock and sleeps: in `present`, in `wait`, and for a host that asks.

#include "support/catch.hpp"
#include "support/throttled_loop.hpp"

#include <updater/updater.hpp>

#include <functional>
#include <set>

using namespace updater;

namespace {

/// A host with nothing to present, on made-up time.
struct Server {
    Server() {
        source.set_clock([this] { return now; }, [this](TimePoint wake) { sleep(wake); });
    }

    /// Waits and dispatches, and returns how long it slept.
    Duration turn() {
        const TimePoint before = now;
        source.wait();
        source.dispatch();
        return now - before;
    }

    TimePoint now{1h};
    std::function<void(TimePoint)> sleep = [this](TimePoint wake) { now = wake; };
    FrameSource source;
    Updater loop{source};
};

} // namespace

TEST_CASE("with nothing set, the loop is smooth on a display and does not spin without one") {
    const auto [vsync, hz] = GENERATE(table<bool, double>({{true, 60}, {true, 144}, {false, 60}}));
    support::SwapChain screen{{.hz = hz, .vsync = vsync}, 1};
    Server host;
    host.loop.start(60);
    int pictures = 0;
    for (const TimePoint end = host.now + 1min; host.now < end; ++pictures) {
        host.source.dispatch();
        host.now += 2ms;
        host.source.present([&] { host.now = screen.present(host.now); });
    }
    CAPTURE(vsync, hz);
    CHECK(pictures == Approx(60 * hz).epsilon(0.02));
    CHECK(host.loop.frame() == Approx(3600).margin(2));
    CHECK(host.source.sync() == (vsync ? Sync::on : Sync::off));
    CHECK(host.loop.stats().locked == vsync);
}

TEST_CASE("the host's word on vsync outranks present, until the host takes it back") {
    const bool vsync = GENERATE(false, true);
    const Sync word = vsync ? Sync::off : Sync::on;
    support::ThrottledLoop loop{{.vsync = vsync}, 60};
    loop.source.set_sync(word);
    const auto tally = loop.run(20s);
    CHECK(tally.syncs == std::set{word});
    CHECK(tally.pictures_a_second == Approx(60).margin(3));
    loop.source.set_sync(Sync::unknown);
    CHECK(loop.source.sync() == (vsync ? Sync::on : Sync::off));
}

TEST_CASE("a server wakes once a tick, even if each sleep ends early or late") {
    Server server;
    const Duration error = GENERATE(as<Duration>{}, 0ms, 3ms, -3ms);
    server.sleep = [&](TimePoint wake) {
        server.now = wake + error > server.now ? wake + error : wake;
    };
    server.loop.after(2s, [&] { server.loop.stop(); });
    server.loop.start(64);
    CHECK(server.turn() == 0s); // This is time zero.
    int wakes = 0;
    for (; server.loop.running(); ++wakes) {
        server.turn();
    }
    CHECK(wakes == 128);
    CHECK(server.loop.frame() == 128);
}

TEST_CASE("wait ends at the earliest frame of any updater, and at once if none is running") {
    Server server;
    Updater fast{server.source};
    server.source.request([](TimePoint) {});
    CHECK(server.turn() == 0s);

    server.loop.start(1);
    fast.start(10);
    server.turn();
    server.turn();
    CHECK(server.turn() == 100ms);
    fast.pause();
    CHECK(server.turn() == 900ms);
    fast.stop();
    CHECK(server.turn() == 1s);
    server.loop.stop();
    CHECK(server.turn() == 0s);
}

TEST_CASE("a host that waits in a pause gets its turn, so that it can end the pause itself") {
    Server server;
    server.loop.start(30);
    server.turn();
    GENERATE(true, false) ? server.loop.pause() : server.loop.set_time_scale(0);
    server.turn();
    CHECK(server.turn() == 100ms);
    CHECK(server.turn() == 100ms);
    CHECK(server.loop.frame() == 0);
}

TEST_CASE("a post ends a wait once, and is not forgotten if the updater then pauses") {
    Server server;
    server.loop.start(1);
    server.turn();
    server.turn();
    int calls = 0;
    server.loop.post([&] { ++calls; });
    CHECK(server.turn() == 0s);
    CHECK(calls == 0); // It waits for a frame.

    SECTION("the updater runs on") {
        CHECK(server.turn() == 1s);
    }
    SECTION("the updater pauses") {
        server.loop.pause();
        CHECK(server.turn() == 0s);
        CHECK(server.turn() == 100ms);
    }
    CHECK(calls == 1);
}

TEST_CASE("a game that stops presenting and waits instead wakes once a frame") {
    support::ThrottledLoop loop{{}, 60};
    loop.source.set_low_latency(true);
    loop.run(20s);
    loop.source.wait();
    loop.source.dispatch();
    for (int wake = 0; wake < 200; ++wake) {
        const std::int64_t before = loop.game.frame();
        loop.source.wait();
        loop.source.dispatch();
        REQUIRE(loop.game.frame() == before + 1);
    }
}

TEST_CASE("a post does not shorten the sleep of present") {
    Server host;
    host.source.set_display(20ms, false);
    host.source.present([] {});
    const TimePoint start = host.now;
    host.loop.post([] {});
    host.source.present([] {});
    CHECK(host.now - start == 20ms);
}

TEST_CASE("a host's waker is called for the first post after each dispatch") {
    Server host;
    int wakes = 0;
    host.loop.post([] {});
    host.source.set_waker([&] { ++wakes; });
    CHECK(wakes == 1);
    host.source.dispatch();
    host.loop.post([] {});
    host.loop.post([] {});
    CHECK(wakes == 2);
    host.source.dispatch();
    host.source.set_waker({});
    host.loop.post([] {});
    CHECK(wakes == 2);
}

TEST_CASE(
    "a sleep returns on a clock that stands still, and an empty clock restores the real one") {
    FrameSource source;
    int sleeps = 0;
    source.set_clock([] { return TimePoint{}; }, [&](TimePoint) { ++sleeps; });
    source.sleep_until(TimePoint{1h});
    CHECK(sleeps == 1);

    source.set_clock({}, [&](TimePoint) { ++sleeps; });
    for (const Duration length : {1us, 300us, 1300us}) {
        const TimePoint deadline = std::chrono::steady_clock::now() + length;
        source.sleep_until(deadline);
        CHECK(std::chrono::steady_clock::now() >= deadline);
    }
    CHECK(sleeps == 1);
}

TEST_CASE("a server goes on ticking when its clock jumps back") {
    Server server;
    server.loop.start(10);
    server.turn();
    server.now -= 1min;
    CHECK(server.turn() + server.turn() + server.turn() <= 200ms);
    CHECK(server.loop.frame() >= 2);
}

TEST_CASE("a game that presents two windows in each refresh keeps its rate") {
    const bool vsync = GENERATE(false, true);
    support::SwapChain screen{{.vsync = vsync}, 1};
    Server host;
    int refreshes = 0;
    for (const TimePoint end = host.now + 1min; host.now < end; ++refreshes) {
        host.source.dispatch();
        host.source.present([&] { host.now += 1ms; });
        host.source.present([&] { host.now = screen.present(host.now + 1ms); });
    }
    CHECK(refreshes == Approx(3600).epsilon(0.02));
    CHECK(host.source.sync() == (vsync ? Sync::on : Sync::off));
}

TEST_CASE("a loading screen that presents and never dispatches does not spin") {
    Server host;
    for (int screen = 0; screen < 3; ++screen) {
        host.source.dispatch();
        int pictures = 0;
        for (const TimePoint end = host.now + 10s; host.now < end; ++pictures) {
            host.source.present([&] { host.now += 1ms; });
        }
        CHECK(pictures == Approx(600).epsilon(0.1));
    }
}
