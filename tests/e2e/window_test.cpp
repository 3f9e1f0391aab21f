// These need an X server to themselves, so they are hidden: ctest runs them through with-xvfb.
// Unlike all other tests they take real time, since that is what they check.

#include "e2e/process.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <thread>

using e2e::eventually;
using e2e::Outcome;
using e2e::run;

namespace {

class Demo {
public:
    explicit Demo(const std::string& arguments = "")
        : process_{"exec $DEMO --size 640x360 " + arguments} {
        REQUIRE(eventually([&] {
            window_ =
                run("xdotool search --onlyvisible --pid " + std::to_string(process_.id())).out;
            return !window_.empty();
        }));
        window_ = window_.substr(0, window_.find('\n'));
        xdotool("windowfocus --sync " + window_);
    }

    static void xdotool(const std::string& words) { REQUIRE(run("xdotool " + words).status == 0); }
    static void keys(const std::string& names) { xdotool("key " + names); }
    void resize(const std::string& size) const { xdotool("windowsize " + window_ + ' ' + size); }

    std::string title() const { return run("xdotool getwindowname " + window_).out; }
    bool shows(const std::string& text, std::chrono::seconds patience = 20s) const {
        return eventually([&] { return title().find(text) != std::string::npos; }, patience);
    }

    void signal(int number) const { kill(process_.id(), number); }
    Outcome wait() { return process_.wait(); }

private:
    e2e::Process process_;
    std::string window_;
};

} // namespace

TEST_CASE("five seconds of frames take five seconds, at any rate", "[.window]") {
    const int fps = GENERATE(30, 60, 144);
    const Outcome outcome = run("$DEMO --size 640x360 --fps " + std::to_string(fps) + " --frames " +
                                std::to_string(5 * fps));
    CHECK(outcome.field("frames") == 5 * fps);
    CHECK(outcome.field("elapsed") - outcome.field("dropped") == Approx(5).epsilon(0.03));
    CHECK(outcome.seconds > 4.85);
}

TEST_CASE("real keys change the rate, pause, stop, change scene and quit", "[.window]") {
    Demo demo;
    CHECK(demo.shows("Race - 30 fps\n"));
    Demo::keys("4 Up");
    CHECK(demo.shows("Race - 61 fps\n"));
    Demo::xdotool("keydown p sleep 1 keyup p");
    CHECK(demo.shows("61 fps - paused"));
    Demo::keys("p s");
    CHECK(demo.shows("stopped"));
    Demo::keys("Tab");
    CHECK(demo.shows("Bomb - 61 fps\n"));
    Demo::keys("Escape");
    CHECK(demo.wait().status == 0);
}

TEST_CASE("the same physical keys work on French and Russian layouts", "[.window]") {
    const std::string layout = GENERATE("fr", "ru");
    REQUIRE(run("setxkbmap " + layout).status == 0);
    Demo demo;
    Demo::keys("10 33"); // X's codes for the positions of 1 and P
    CHECK(demo.shows("10 fps - paused"));
    run("setxkbmap us");
}

TEST_CASE("under the 40 ms load the timer loses one frame in six, and Updater none", "[.window]") {
    Demo demo;
    Demo::xdotool("key l r sleep 4 key Escape");
    const Outcome outcome = demo.wait();
    CHECK(outcome.field("timer_lead") == Approx(-20).margin(8));
    CHECK(outcome.field("updater_lead") + 30 * outcome.field("dropped") >= -2);
}

TEST_CASE("a stopped process comes back from a stall, and a signal ends it cleanly", "[.window]") {
    Demo demo;
    Demo::keys("4");
    REQUIRE(demo.shows("60 fps"));
    demo.signal(SIGSTOP);
    std::this_thread::sleep_for(1s);
    demo.signal(SIGCONT);
    for (const char* size : {"1 1", "1900 1000"}) {
        demo.resize(size);
    }
    Demo::keys("1");
    CHECK(demo.shows("10 fps"));
    demo.signal(GENERATE(SIGINT, SIGTERM));
    const Outcome outcome = demo.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.field("dropped") > 0.6);
}

TEST_CASE("without vsync the loop sleeps to 60 Hz", "[.window]") {
    const Outcome outcome = run("$DEMO --size 320x180 --no-vsync --frames 60 --record-trace t >o; "
                                "echo refreshes=$(wc -l <t)");
    CHECK(outcome.field("refreshes") < 130);
}

TEST_CASE("a round is played from the title to the results, and its score is kept", "[.window]") {
    const support::Folder data;
    const std::string arguments = "--scene fuse --seed 1 --data-dir '" + data.path().string() + "'";
    Demo first{arguments};
    REQUIRE(first.shows("title - best 0"));
    Demo::keys("Return");
    REQUIRE(first.shows("playing"));
    Demo::xdotool("keydown a sleep 0.3 keyup a");
    // Standing on the bombs uses the time up sooner.
    for (int bomb = 0; bomb < 40 && !first.shows("results", 1s); ++bomb) {
        Demo::keys("space");
    }
    REQUIRE(first.shows("results"));
    first.signal(SIGTERM);
    const auto score = static_cast<int>(first.wait().field("score"));
    CHECK(score > 0);

    const Demo second{arguments};
    CHECK(second.shows("title - best " + std::to_string(score) + '\n'));
}
