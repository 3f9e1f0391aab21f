#include "e2e/process.hpp"
#include "support/catch.hpp"

#include <algorithm>

using e2e::Outcome;
using e2e::run;

namespace {

void check_fails(const std::string& command, const std::string& cause, int status = 1) {
    CAPTURE(command);
    const Outcome outcome = run(command);
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.err, ContainsSubstring(cause));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

} // namespace

TEST_CASE("headless runs exactly the frames asked for, and takes a screenshot") {
    const Outcome outcome =
        run("$DEMO --headless --fps 144 --frames 721 --screenshot é.png && head -c4 é.png");
    CHECK(outcome.status == 0);
    CHECK(outcome.field("frames") == 721);
    CHECK(outcome.field("elapsed") == Approx(5).margin(0.04));
    CHECK(outcome.field("dropped") == 0);
    CHECK(outcome.out.ends_with("PNG"));
}

TEST_CASE("the running Bomb scene reports its blast") {
    const Outcome outcome = run("$DEMO --headless --scene bomb --frames 100");
    CHECK_THAT(outcome.out,
               ContainsSubstring("killed=3 flowers=20 smoke=5 scorch=1 skipped=0 twice=0"));
    CHECK(outcome.field("unsafe_skipped") > 0);
}

TEST_CASE("help and version are printed") {
    CHECK_THAT(run("$DEMO --help").out, ContainsSubstring("--headless"));
    CHECK_THAT(run("$DEMO pace --help").out, ContainsSubstring("TRACE"));
    CHECK(run("$DEMO --version").out.starts_with("updater-demo "));
}

TEST_CASE("with no display it says so, unless the user chose that driver") {
    const std::string no_display =
        "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; export XDG_RUNTIME_DIR=$PWD; ";
    check_fails(no_display + "$DEMO", "--headless");
    CHECK(run(no_display + "SDL_VIDEODRIVER=dummy $DEMO --frames 2").field("frames") == 2);
}

TEST_CASE("a failure is one line that names the cause") {
    check_fails("$DEMO --fps 0", "--fps", 2);
    check_fails("$DEMO --headless --replay gone.replay", "gone.replay: No such file");
    check_fails("$DEMO pace . --fps 60", "Is a directory");
    check_fails("echo 1 2 | $DEMO pace - --fps 60", "standard input: line 1");
    for (const std::string flag : {"--screenshot", "--record-trace"}) {
        check_fails("$DEMO --headless --frames 9 " + flag + " gone/file",
                    "gone/file: No such file");
        if (std::filesystem::exists("/dev/full")) {
            check_fails("$DEMO --headless --frames 9 " + flag + " /dev/full", "No space left");
        }
    }
}

TEST_CASE("pace prints a row for each time") {
    const Outcome outcome = run("seq 0 40 160 | $DEMO pace - --fps 30 --no-smoothing");
    CHECK(outcome.out == "time_ms,steps,frame,alpha\n0,0,0,1.000000000\n40,2,2,0.200000000\n"
                         "80,1,3,0.400000000\n120,1,4,0.600000000\n160,1,5,0.800000000\n");
    CHECK_THAT(outcome.err, ContainsSubstring("refreshes=5 frames=5"));
}

TEST_CASE("pace ends when its reader does") {
    const Outcome outcome =
        run("trap '' PIPE; seq 0 16 9000000 >t; $DEMO pace t --fps 60 | head -1");
    CHECK_THAT(outcome.err, ContainsSubstring("cannot write standard output: Broken pipe"));
}

TEST_CASE("a recorded trace paces to the same frames") {
    const Outcome outcome =
        run("$DEMO --headless --frames 90 --record-trace t && $DEMO pace t --fps 30");
    CHECK_THAT(outcome.err, ContainsSubstring(" frames=90 "));
}

TEST_CASE("a replay is checked headless") {
    const Outcome outcome = run("$DEMO --headless --replay '" UPDATER_EXAMPLE_REPLAY "'");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, ContainsSubstring("score=6103 hash=b9df4d3a892556ae"));
}
