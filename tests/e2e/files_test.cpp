#include "e2e/process.hpp"
#include "pace/logs.hpp"
#include "support/catch.hpp"

using e2e::Outcome;
using e2e::run;

namespace {

const std::string save_log = "printf '%s' '" + logs::presentmon_1 + "' >log.csv; ";

} // namespace

TEST_CASE("pace reads a log, reports its animation error and draws it") {
    const Outcome outcome = run(save_log + "$DEMO pace log.csv --fps 60 --plot é.svg && cat é.svg");
    CHECK(outcome.status == 0);
    CHECK(outcome.out.starts_with("time_ms,steps,frame,alpha\n16.5,0,0,1.000000000\n33,"));
    CHECK_THAT(outcome.err, ContainsSubstring("sync=on animation_error_raw_ms=1.250 "
                                              "animation_error_smoothed_ms="));
    CHECK_THAT(outcome.out,
               ContainsSubstring("game.exe in log.csv") &&
                   ContainsSubstring("Smoothing off: the size of the error is 1.250 ms"));
}

TEST_CASE("the sync flag decides whether pace smooths") {
    const std::string pace = "seq 0 16 8000 | $DEMO pace - --fps 60 --sync ";
    CHECK_THAT(run(pace + "on").err, ContainsSubstring("locked=yes"));
    CHECK_THAT(run(pace + "off").err, ContainsSubstring("locked=no"));
    CHECK_THAT(run(save_log + "$DEMO pace log.csv --fps 60 --sync off").err,
               ContainsSubstring("sync=off") && ContainsSubstring("Vsync was off"));
    CHECK_THAT(run(save_log + "$DEMO pace log.csv --fps 60").err,
               !ContainsSubstring("Vsync was off"));
}

TEST_CASE("where a log does not say, pace assumes vsync and says so") {
    const std::string pace = "seq 0 16 8000 | $DEMO pace - --fps 60";
    CHECK_THAT(run(pace).err, ContainsSubstring("locked=yes") && ContainsSubstring("assumed"));
    CHECK_THAT(run(pace + " --sync on").err, !ContainsSubstring("assumed"));
    CHECK_THAT(run(save_log + "$DEMO pace log.csv --fps 60").err, !ContainsSubstring("assumed"));
}

TEST_CASE("pace says what the rate was, when the worst moment came, and whether smoothing helps") {
    CHECK_THAT(run("(seq 0 20 3000; seq 3100 20 5000) | $DEMO pace - --fps 50").err,
               ContainsSubstring("49.2 pictures a second on average, for 5.0 s") &&
                   ContainsSubstring("after 3.0 s, when one picture took 100.0 ms") &&
                   ContainsSubstring("would not help") && !ContainsSubstring("display"));
    CHECK_THAT(run("seq 0 20 9000 | $DEMO pace - --fps 50").err,
               ContainsSubstring("Smoothing would not help"));
    CHECK_THAT(run("for i in $(seq 0 999); do echo $((i * 20)).$((i * 7 % 3 * 3 + (i == 0) * 3)); "
                   "done | $DEMO pace - --fps 50")
                   .err,
               ContainsSubstring("Smoothing would help"));
}

TEST_CASE(
    "the same presents get the same verdict, whether or not the log says when they were shown") {
    // The display has 144 Hz, and the game wakes up to 1 ms late.
    const std::string columns = GENERATE("1", "1,2");
    const Outcome outcome = run(
        R"(awk 'BEGIN { print "TimeInMs,MsUntilDisplayed"; for (i = 0; i < 1500; ++i) { )"
        R"(late = i * i * 7919 % 997 / 997; printf "%.4f,%.4f\n", i * 1000 / 144 + late, 9 - late } }')"
        " | cut -d, -f" +
        columns + " | $DEMO pace - --fps 60 --sync on");
    CHECK_THAT(outcome.err, ContainsSubstring("Smoothing would help: motion is off by 0.3"));
}

TEST_CASE("a slow game gets a verdict, and a short log is told the length that it needs") {
    CHECK_THAT(run("seq 0 37 13000 | $DEMO pace - --fps 60").err,
               ContainsSubstring("Smoothing would"));
    CHECK_THAT(run("seq 0 50 3000 | $DEMO pace - --fps 60").err,
               ContainsSubstring("too short") && ContainsSubstring("180 presents, or 9 s"));
}

TEST_CASE("pace knows JSON by its first character") {
    CHECK_THAT(
        run(R"(printf '\357\273\277{"Runs":[{"CaptureData":{"MsBetweenPresents":[16,16]}}]}' | $DEMO pace - --fps 60)")
            .err,
        ContainsSubstring("refreshes=2 "));
}

TEST_CASE("no output may overwrite an input, another output or saved data") {
    const std::string command = GENERATE(
        "--headless --replay x --record-trace x", "--headless --replay x --screenshot ./d/../x",
        "--headless --replay soft --record-trace hard",
        "--headless --frames 1 --garden x --screenshot soft",
        "--headless --frames 1 --screenshot new --record-trace ./new",
        "--headless --frames 1 --data-dir d/ --record-trace d/settings.txt",
        "--headless --frames 1 --data-dir d --screenshot d/best.replay", "pace x --fps 60 --plot x",
        "pace - --fps 60 --plot x <x", "pace x --fps 60 >>x");
    CAPTURE(command);
    const Outcome outcome = run("seq 0 16 32 >x; ln -s x soft; ln x hard; mkdir d; $DEMO " +
                                command + "; echo $?; cat x; ls d");
    CHECK(outcome.out == "2\n0\n16\n32\n");
    CHECK_THAT(outcome.err, ContainsSubstring("would overwrite"));
}

TEST_CASE("two outputs may go to one device") {
    CHECK(run("$DEMO --headless --frames 1 --size 16x16 --screenshot /dev/null "
              "--record-trace /dev/null")
              .status == 0);
}

TEST_CASE("a write that is cut off by a limit on size is reported, and leaves the old file") {
    const Outcome outcome = run("mkdir d; echo old >d/plot.svg; seq 0 16 8000 >t; (ulimit -c 0; "
                                "ulimit -f 4; $DEMO pace t --fps 60 --plot d/plot.svg >/dev/null); "
                                "cat d/plot.svg; ls d");
    CHECK(outcome.out == "old\nplot.svg\n");
    CHECK_THAT(outcome.err, ContainsSubstring("cannot write d/plot.svg: File too large"));
}

TEST_CASE("a file that is written again keeps its mode") {
    CHECK(run("echo old >p.svg; chmod 600 p.svg; seq 0 16 80 | $DEMO pace - --fps 60 --plot p.svg "
              ">/dev/null; ls -l p.svg | cut -c1-10; head -c4 p.svg")
              .out == "-rw-------\n<svg");
}

TEST_CASE("whatever is not understood in the settings is named, all in one notice") {
    const Outcome outcome = run("mkdir d; printf 'fuse-settings 1\\nsped 80\\nkey bomb Ctrl\\nkey "
                                "jump J\\nend' >d/settings.txt; "
                                "$DEMO --headless --scene fuse --frames 1 --data-dir d");
    CHECK_THAT(outcome.err, ContainsSubstring("'sped 80' 'Ctrl' 'jump'"));
}

TEST_CASE("a data folder that cannot be read is reported") {
    const Outcome outcome = run("ln -s d d; $DEMO --headless --scene fuse --frames 1 --data-dir d");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, ContainsSubstring("cannot read d"));
}

#ifndef _WIN32
TEST_CASE("a file's name or an argument cannot send an escape sequence to the terminal") {
    const std::string arguments = GENERATE("--frames 1 --garden \"$n\"", "pace \"$n\" --fps 60",
                                           "\"--$n\"", "--scene fuse --frames 1 --data-dir \"$n\"");
    const Outcome outcome = run(R"(n=$(printf 'a\033[2Jb'); echo x >"$n"; $DEMO )" + arguments +
                                (arguments.starts_with("pace") ? "" : " --headless"));
    CHECK_THAT(outcome.err, ContainsSubstring("a?[2Jb") && !ContainsSubstring("\033"));
}

TEST_CASE("a pipe in the place of a saved file is reported, and not waited for") {
    const Outcome outcome = run("mkdir d; mkfifo d/progress.txt; timeout 20 $DEMO --headless "
                                "--scene fuse --frames 1 --data-dir d");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, ContainsSubstring("progress.txt: it is not a plain file"));
}
#endif
