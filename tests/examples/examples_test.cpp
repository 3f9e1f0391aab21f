#include "e2e/process.hpp"
#include "e2e/x_server.hpp"
#include "support/catch.hpp"

#include <unistd.h>

#include <cmath>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <thread>

using e2e::Outcome;

namespace {

std::string example(const std::string& name) {
    return "exec '" UPDATER_EXAMPLES "/example-" + name + "'";
}

/// The example that `./dev sdl3` or `./dev browser` has just built.
std::string built_apart() {
    const char* const path = std::getenv("UPDATER_EXAMPLE");
    REQUIRE(path != nullptr);
    return std::string{"'"} + path + "'";
}

double per_second(const Outcome& outcome, const std::string& field) {
    return outcome.field(field) / outcome.field("seconds");
}

/// An example on SDL2, in a window that has the keyboard's focus.
struct Sdl2Game {
    explicit Sdl2Game(const std::string& environment = "", const std::string& name = "sdl2")
        : process{environment + example(name)} {
        const std::string search = "xdotool search --onlyvisible --pid ";
        REQUIRE(e2e::eventually([&] {
            id = e2e::run(search + std::to_string(process.id())).out;
            return !id.empty();
        }));
        id = id.substr(0, id.find('\n'));
        REQUIRE(e2e::run("xdotool windowfocus --sync " + id).status == 0);
    }

    void await_title(const std::string& start) const {
        REQUIRE(e2e::eventually(
            [&] { return e2e::run("xdotool getwindowname " + id).out.starts_with(start); }));
    }

    /// SDL turns the signal into `SDL_QUIT`. The game refuses the first.
    Outcome quit() {
        kill(process.id(), SIGTERM);
        await_title("Close again");
        kill(process.id(), SIGTERM);
        return process.wait();
    }

    e2e::XServer server;
    e2e::Process process;
    std::string id;
};

} // namespace

TEST_CASE("every example is under 80 lines") {
    int examples = 0;
    for (const auto& entry : std::filesystem::directory_iterator{UPDATER_SOURCE "/src/examples"}) {
        if (entry.path().extension() == ".cpp") {
            std::ifstream file{entry.path()};
            CAPTURE(entry.path());
            CHECK(std::count(std::istreambuf_iterator<char>{file}, {}, '\n') < 80);
            ++examples;
        }
    }
    CHECK(examples >= 6);
}

TEST_CASE("a match with late input is rolled back, and ends as the one without") {
    const Outcome both = e2e::run(example("rollback"));
    REQUIRE(both.status == 0);
    const std::size_t split = both.out.find('\n') + 1;
    Outcome prompt = both;
    Outcome late = both;
    prompt.out.erase(split);
    late.out.erase(0, split);
    CHECK(prompt.field("rollbacks") == 0);
    CHECK(late.field("rollbacks") > 20);
    CHECK(late.field("frames") == 600);
    CHECK(late.field("skids") == late.field("rollbacks"));
    CHECK(late.field("hash") != 0);
    CHECK(late.out.substr(late.out.find("hash=")) == prompt.out.substr(prompt.out.find("hash=")));
}

TEST_CASE("the first program walks 10 px a frame for a second", "[timed]") {
    const Outcome outcome = e2e::run(example("first"));
    CHECK(outcome.field("frame") >= 30); // A late refresh may run a few more.
    CHECK(outcome.field("x") == 10 * outcome.field("frame"));
    CHECK(std::round(outcome.field("seconds") * 30) == outcome.field("frame"));
}

TEST_CASE("in the bomb example, a key sets the fps and a bomb removes actors", "[window][timed]") {
    Sdl2Game game{"", "bomb"};
    game.await_title("30 fps, 209 functions");
    e2e::run("xdotool key 4 space");
    game.await_title("60 fps, 1"); // Fewer than 200 are left.
    e2e::run("xdotool key Escape");
    CHECK(game.process.wait().status == 0);
}

TEST_CASE("the server ticks 64 times a second, and wakes once a tick", "[timed]") {
    const Outcome outcome = e2e::run(example("server"));
    CHECK(outcome.field("ticks") == 128);
    CHECK(outcome.field("wakes") <= 129);
    CHECK(outcome.field("snapshots") == 16);
    CHECK(outcome.field("metres") == Approx(10));
    CHECK(outcome.seconds >= 127 / 64.0); // The first tick comes at once.
    CHECK(per_second(outcome, "ticks") == Approx(64).epsilon(0.03));
}

TEST_CASE("the SDL2 example keeps its rates, and asks before it quits", "[window][timed]") {
    Sdl2Game game;
    std::this_thread::sleep_for(2s);
    const Outcome outcome = game.quit();
    CHECK(outcome.status == 0);
    CHECK(per_second(outcome, "frames") == Approx(30).margin(1));
    CHECK(per_second(outcome, "pictures") == Approx(60).epsilon(0.25));
}

#ifdef __linux__
TEST_CASE("a paused game costs under a hundredth of a core, and a key wakes it",
          "[window][timed]") {
    Sdl2Game game;
    clockid_t clock{};
    REQUIRE(clock_getcpuclockid(game.process.id(), &clock) == 0);
    const auto cpu_time = [&] {
        timespec time{};
        REQUIRE(clock_gettime(clock, &time) == 0);
        return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
    };
    e2e::run("xdotool key p");
    game.await_title("P resumes");
    std::this_thread::sleep_for(200ms);
    const auto before = cpu_time();
    std::this_thread::sleep_for(2s);
    CHECK((cpu_time() - before) / 2.0s < 0.01);
    e2e::run("xdotool key p");
    game.await_title("P pauses");
}
#endif

TEST_CASE("a window on X11 leaves the compositor on, unless the user says so", "[window][timed]") {
    const bool bypass = GENERATE(false, true);
    const Sdl2Game game{bypass ? "export SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR=1; " : ""};
    const Outcome properties = e2e::run("xprop -id " + game.id);
    REQUIRE(properties.status == 0);
    CHECK((properties.out.find("BYPASS_COMPOSITOR(CARDINAL) = 1") != std::string::npos) == bypass);
}

TEST_CASE("a real window shrinks into the usable part of the desktop", "[window][timed]") {
    const Sdl2Game game{"export SDL_DISPLAY_USABLE_BOUNDS=0,40,320,400; "};
    CHECK(e2e::eventually([&] {
        const std::string place = e2e::run("xdotool getwindowgeometry --shell " + game.id).out;
        return place.find("X=0\nY=260\nWIDTH=320\nHEIGHT=180") != std::string::npos;
    }));
}

#ifdef UPDATER_HAS_OPENGL
TEST_CASE("the OpenGL example finds that vsync does not work, and does not spin",
          "[window][timed]") {
    const e2e::XServer server;
    const Outcome outcome = e2e::run(example("opengl"));
    CHECK(outcome.field("frames") == 90);
    CHECK(per_second(outcome, "frames") == Approx(30).margin(1));
    CHECK(per_second(outcome, "pictures") == Approx(60).epsilon(0.15));
    CHECK_THAT(outcome.out, ContainsSubstring("vsync=off"));
}
#endif

TEST_CASE("the SDL3 example keeps its rates", "[.][sdl3]") {
    const e2e::XServer server;
    const Outcome outcome = e2e::run("exec " + built_apart());
    CHECK(outcome.status == 0);
    CHECK(outcome.field("frames") == 90);
    CHECK(per_second(outcome, "frames") == Approx(30).margin(1));
    CHECK(per_second(outcome, "pictures") == Approx(60).epsilon(0.25));
}

TEST_CASE("the browser example runs a frame in each refresh, and draws", "[.][browser]") {
    const std::string as_root = geteuid() == 0 ? "--no-sandbox " : "";
    e2e::Process chromium{"exec chromium --headless --disable-gpu --disable-quic --no-first-run "
                          "--disable-background-networking --disable-component-update "
                          "--disable-sync --user-data-dir=\"$PWD/profile\" "
                          "--enable-logging=stderr " +
                          as_root + "file://" + built_apart() + " 2>&1"};
    e2e::eventually([&] { return chromium.output().find(" red=") != std::string::npos; }, 60s);
    kill(chromium.id(), SIGTERM);
    Outcome outcome = chromium.wait();
    std::ranges::replace(outcome.out, '"', ' '); // The log quotes what the page prints.
    CHECK(outcome.field("frames") == 180);
    CHECK(per_second(outcome, "frames") == Approx(60).margin(1));
    CHECK(outcome.field("pictures") == Approx(180).epsilon(0.1));
    CHECK(outcome.field("red") == 255);
}
