#include "support/catch.hpp"
#include "support/rig.hpp"

#include <array>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

using namespace updater;
using support::Rig;

TEST_CASE("calls posted from other threads each run once, in their thread's order", "[threads]") {
    constexpr int posts = 2000;
    Rig rig;
    std::array<int, 3> next{};
    int received = 0;
    int out_of_order = 0;
    std::vector<std::thread> threads;
    threads.reserve(next.size());
    for (int& expected : next) {
        threads.emplace_back([&] {
            for (int i = 0; i < posts; ++i) {
                rig.loop.post([&, number = std::make_unique<int>(i)] {
                    out_of_order += *number == expected++ ? 0 : 1;
                    ++received;
                });
            }
        });
    }
    while (received < 3 * posts) {
        rig.loop.remove(rig.loop.add([] {}));
        rig.refresh();
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    rig.refresh();
    CHECK(received == 3 * posts);
    CHECK(out_of_order == 0);
}

TEST_CASE("a call posted during a frame runs at the start of the next") {
    Rig rig;
    rig.loop.add(rig.writer('f'));
    rig.loop.post([&] { rig.loop.post(rig.writer('p')); });
    CHECK(rig.next_log() == "f");
    CHECK(rig.next_log() == "pf");
}

TEST_CASE("in a pause and at time scale 0, a posted call runs in the next refresh") {
    Rig rig;
    rig.refresh(3);
    const bool pauses = GENERATE(true, false);
    pauses ? rig.loop.pause() : rig.loop.set_time_scale(0);
    rig.loop.on_refresh(rig.writer('r'));
    Frame seen;
    rig.loop.post([&](const Frame& frame) {
        seen = frame;
        rig.log += 'p';
        pauses ? rig.loop.resume() : rig.loop.set_time_scale(1);
    });
    CHECK(rig.loop.next_due().value() <= rig.now);
    CHECK(rig.next_log() == "pr");
    CHECK(rig.loop.frame() == 3);
    CHECK((seen.index == 3 && seen.time == 50ms && seen.dt == 16'666'666ns));
    rig.refresh();
    CHECK(rig.seconds(1) == 60);
}

TEST_CASE("a call that is posted as a pause begins, or within one, waits for the next refresh") {
    Rig rig;
    rig.loop.defer([&] {
        rig.loop.pause();
        rig.loop.post([&] {
            rig.log += '1';
            rig.loop.post(rig.writer('2'));
        });
    });
    CHECK(rig.next_log().empty());
    CHECK(rig.next_log() == "1");
    CHECK(rig.next_log() == "2");
    CHECK_FALSE(rig.loop.next_due());
}

TEST_CASE("in a pause, a posted call may step, throw or destroy the updater") {
    Rig rig;
    auto loop = std::make_unique<Updater>(rig.source);
    loop->start(60);
    loop->pause();
    loop->add(rig.writer('f'));
    loop->post([&] { loop->step(); });
    CHECK(rig.next_log() == "f");

    loop->post([] { throw std::runtime_error{"ouch"}; });
    loop->post([&] { loop.reset(); });
    loop->post(rig.writer('x'));
    CHECK_THROWS_WITH(rig.refresh(), "ouch");
    CHECK(loop->next_due().value() <= rig.now);
    CHECK(rig.next_log().empty());
    CHECK(loop == nullptr);
}

TEST_CASE("a post from another thread wakes a paused server, which may then end", "[threads]") {
    for (int round = 0; round < 200; ++round) {
        std::thread admin;
        {
            FrameSource source;
            // This clock is so slow that only the post can end the wait.
            source.set_clock([now = TimePoint{}]() mutable { return now += 1ns; });
            Updater loop{source};
            loop.start(60);
            loop.pause();
            admin = std::thread{[&] { loop.post([&] { loop.stop(); }); }};
            int wakes = 0;
            for (; loop.running(); ++wakes) {
                source.wait();
                source.dispatch();
            }
            CHECK(wakes == 1);
        }
        admin.join();
    }
}

TEST_CASE("a post from another thread ends the wait for a frame that is days away", "[threads]") {
    for (int round = 0; round < 200; ++round) {
        FrameSource source;
        Updater loop{source};
        loop.start(1);
        while (loop.frame() == 0) {
            source.dispatch();
        }
        loop.set_time_scale(1e-6);
        source.dispatch();
        std::thread admin{[&] { loop.post([] {}); }};
        source.wait();
        admin.join();
        CHECK(loop.next_due().value() > source.now() + 1h);
    }
}
