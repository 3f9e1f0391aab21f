// Unlike all other tests these take real time, since that is what they check.

#include "e2e/demo_window.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <thread>

using e2e::DemoWindow;
using e2e::Outcome;
using e2e::run;
using e2e::XServer;

TEST_CASE_METHOD(XServer, "five seconds of frames take five seconds, at any rate",
                 "[window][timed]") {
    const int fps = GENERATE(30, 60, 144);
    const Outcome outcome = run("$DEMO --size 640x360 --fps " + std::to_string(fps) + " --frames " +
                                std::to_string(5 * fps));
    CHECK(outcome.field("frames") == 5 * fps);
    CHECK(outcome.field("elapsed") - outcome.field("dropped") == Approx(5).epsilon(0.03));
    CHECK(outcome.seconds > 4.85);
}

TEST_CASE_METHOD(XServer, "real keys change the rate, pause, stop, change scene and quit",
                 "[window]") {
    DemoWindow demo;
    CHECK(demo.shows("Race - 30 fps\n"));
    DemoWindow::keys("4 Up");
    CHECK(demo.shows("Race - 61 fps\n"));
    DemoWindow::xdotool("keydown p sleep 1 keyup p");
    CHECK(demo.shows("61 fps - paused"));
    DemoWindow::keys("p s");
    CHECK(demo.shows("stopped"));
    DemoWindow::keys("Tab");
    CHECK(demo.shows("Bomb - 61 fps\n"));
    DemoWindow::keys("Escape");
    CHECK(demo.wait().status == 0);
}

TEST_CASE_METHOD(XServer, "the same physical keys work on French and Russian layouts",
                 "[window][timed]") {
    const std::string layout = GENERATE("fr", "ru");
    REQUIRE(run("setxkbmap " + layout).status == 0);
    DemoWindow demo;
    DemoWindow::keys("10 33"); // X's codes for the positions of 1 and P
    CHECK(demo.shows("10 fps - paused"));
}

TEST_CASE_METHOD(XServer, "under the 40 ms load the timer loses one frame in six, and Updater none",
                 "[window][timed]") {
    DemoWindow demo;
    DemoWindow::xdotool("key l r sleep 4 key Escape");
    const Outcome outcome = demo.wait();
    CHECK(outcome.field("timer_lead") == Approx(-20).margin(8));
    CHECK(outcome.field("updater_lead") + 30 * outcome.field("dropped") >= -2);
}

TEST_CASE_METHOD(XServer, "a stopped process comes back from a stall, and a signal ends it cleanly",
                 "[window][timed]") {
    DemoWindow demo;
    DemoWindow::keys("4");
    REQUIRE(demo.shows("60 fps"));
    demo.signal(SIGSTOP);
    std::this_thread::sleep_for(1s);
    demo.signal(SIGCONT);
    for (const char* size : {"1 1", "1900 1000"}) {
        demo.resize(size);
    }
    DemoWindow::keys("1");
    CHECK(demo.shows("10 fps"));
    demo.signal(GENERATE(SIGINT, SIGTERM));
    const Outcome outcome = demo.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.field("dropped") > 0.6);
}

TEST_CASE_METHOD(XServer, "without vsync the loop sleeps to 60 Hz", "[window][timed]") {
    const Outcome outcome = run("$DEMO --size 320x180 --no-vsync --frames 60 --record-trace t >o; "
                                "echo refreshes=$(wc -l <t)");
    CHECK(outcome.field("refreshes") == Approx(120).margin(10)); // 60 frames at 30 fps take 2 s.
}
