#include "e2e/demo_window.hpp"
#include "support/catch.hpp"

using e2e::DemoWindow;
using e2e::XServer;

TEST_CASE("a screenshot is a BMP if its name ends so, in any case of letters") {
    const std::string name = GENERATE("a.bmp", "a.BMP", "a.Bmp");
    const e2e::Outcome outcome = e2e::run("$DEMO --headless --size 320x180 --frames 1 "
                                          "--screenshot " +
                                          name + " >o && head -c2 " + name);
    CHECK(outcome.out == "BM");
}

TEST_CASE_METHOD(XServer, "real keys and clicks work the slow motion, the lists, help and details",
                 "[window][timed]") {
    DemoWindow demo{"--scene bomb --fps 144"};
    DemoWindow::keys("End space");
    REQUIRE(e2e::eventually([&] {
        DemoWindow::keys("v"); // It does nothing until the first bomb has gone off.
        return demo.shows("call by call", 1s);
    }));
    DemoWindow::keys("--repeat 120 --delay 2 Left");
    CHECK(demo.shows("call by call, step 0 of"));
    DemoWindow::keys("Right Right Right Left");
    CHECK(demo.shows("call by call, step 2 of"));
    DemoWindow::keys("v u u p");
    REQUIRE(demo.shows("144 fps - paused"));
    // A click on the top list would choose it, were it not covered by the help or the details.
    const std::string click_a_list = "mousemove --window " + demo.id() + " 300 215 click 1";
    DemoWindow::keys("F1");
    DemoWindow::xdotool(click_a_list);
    DemoWindow::keys("d");
    DemoWindow::xdotool(click_a_list);
    DemoWindow::xdotool("mousemove --window " + demo.id() + " 447 15 click 1");
    CHECK(demo.shows("120 fps - paused"));
    DemoWindow::keys("Escape Escape");
    CHECK(demo.wait().field("list") == 3);
}

TEST_CASE_METHOD(XServer, "the lessons name their keys as the keyboard's layout does", "[window]") {
    const auto picture_on = [](const std::string& layout) {
        return e2e::run("setxkbmap " + layout +
                        " && $DEMO --size 640x360 --frames 1 --screenshot a.bmp >o && head -c "
                        "60000 a.bmp | cksum")
            .out;
    };
    // A BMP begins with its lowest rows, which hold the buttons.
    const std::string us = picture_on("us");
    REQUIRE_FALSE(us.empty());
    CHECK(picture_on("us") == us);
    CHECK(picture_on("us -variant dvorak") != us);
}
