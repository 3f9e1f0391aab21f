// These tests play Fuse in a real window with real keys, and so take real time.

#include "e2e/demo_window.hpp"
#include "support/catch.hpp"

#include <csignal>

using e2e::DemoWindow;
using e2e::Outcome;
using e2e::run;
using e2e::XServer;

namespace {

std::string in_folder(const support::Folder& data) {
    return " --data-dir '" + data.path().string() + "'";
}

} // namespace

TEST_CASE_METHOD(XServer,
                 "the first garden is won with real keys, and the second is open after a restart",
                 "[window][timed]") {
    const support::Folder data;
    DemoWindow first{"--scene fuse" + in_folder(data)};
    REQUIRE(first.shows("title"));
    DemoWindow::keys("Return Right");
    REQUIRE(first.shows(" - locked"));
    const std::string locked = first.title();

    DemoWindow::keys("Left Return Return");
    REQUIRE(first.shows("playing - first-light"));
    // Each key is held until the game has answered, so a slow machine only makes this take longer.
    DemoWindow::xdotool("keydown d");
    REQUIRE(first.shows("Drop a bomb with Space"));
    DemoWindow::xdotool("keyup d key space keydown a");
    REQUIRE(first.shows("results", 90s));
    DemoWindow::xdotool("keyup a");
    first.signal(SIGTERM);
    CHECK_THAT(first.wait().out, ContainsSubstring(" garden=first-light stars=3\n"));

    const DemoWindow second{"--scene fuse" + in_folder(data)};
    REQUIRE(second.shows("title"));
    DemoWindow::keys("Return");
    CHECK(second.shows(locked.substr(0, locked.find("locked")) + "open"));
    DemoWindow::keys("Return");
    CHECK(second.shows("intro"));

    const Outcome checked = run("$DEMO --headless --replay \"$(find '" + data.path().string() +
                                "' -name '*.replay')\"" + in_folder(data));
    CHECK_THAT(checked.out, ContainsSubstring(" garden=first-light stars=3\n"));
}

TEST_CASE_METHOD(XServer, "a round is played from the title to the results, and its score is kept",
                 "[window][timed]") {
    const support::Folder data;
    const std::string arguments = "--scene fuse --seed 1" + in_folder(data);
    DemoWindow first{arguments};
    REQUIRE(first.shows("title - best 0"));
    DemoWindow::keys("Down Return Return");
    REQUIRE(first.shows("playing"));
    DemoWindow::xdotool("keydown a sleep 0.3 keyup a");
    // Standing on the bombs uses the time up sooner.
    for (int bomb = 0; bomb < 40 && !first.shows("results", 1s); ++bomb) {
        DemoWindow::keys("space");
    }
    REQUIRE(first.shows("results"));
    first.signal(SIGTERM);
    const auto score = static_cast<int>(first.wait().field("score"));
    CHECK(score > 0);

    const DemoWindow second{arguments};
    CHECK(second.shows("title - best " + std::to_string(score) + '\n'));
}

TEST_CASE("a mistake in a garden file is one line that names the file and the place") {
    const Outcome outcome = run("printf 'fuse-garden 1\\nlook noon\\n' >my.garden; $DEMO "
                                "--headless --frames 1 --data-dir . --garden my.garden");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, ContainsSubstring("my.garden: line 2, column 6"));
}
