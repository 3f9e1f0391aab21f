#include "pace/log_reader.hpp"
#include "pace/logs.hpp"
#include "pace/paced_loop.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

using pace::LoggedFrame;
using support::replaced;
using updater::Sync;

namespace {

std::vector<LoggedFrame> read(const std::string& text, const pace::LogOptions& options = {}) {
    std::istringstream stream{text};
    pace::LogReader reader{stream, options};
    std::vector<LoggedFrame> frames;
    while (const auto frame = reader.next()) {
        frames.push_back(*frame);
    }
    return frames;
}

std::string notes_on(const std::string& text) {
    std::istringstream stream{text};
    pace::LogReader reader{stream};
    while (reader.next()) {
    }
    return fmt::to_string(fmt::join(reader.notes(), "\n"));
}

/// Adds the forms that a spreadsheet gives to those that an editor does.
std::vector<std::string> saved_forms(const std::string& clean) {
    std::vector<std::string> forms = support::as_people_save(clean);
    const std::string german = replaced(replaced(clean, ",", ";"), ".", ",");
    forms.insert(forms.end(), {clean, german, "sep=;\n" + replaced(german, "\n", ";;\n"),
                               replaced(clean, ",", "\t"), replaced(clean, ",", ", ")});
    return forms;
}

const std::string crowded = "Application,ProcessID,SwapChainAddress,TimeInSeconds\n"
                            "dwm.exe,7,0x0B,1.000\n"
                            "game.exe,40,0xA0,1.001\n"
                            "dwm.exe,7,0x0C,1.002\n"
                            "game.exe,40,0xA0,1.017\n";

} // namespace

TEST_CASE("each tool's log gives its times, its sync and when frames were shown") {
    for (const std::string& clean : logs::from_windows) {
        for (const std::string& text : saved_forms(clean)) {
            CAPTURE(text);
            const std::vector<LoggedFrame> frames = read(text);
            REQUIRE(frames.size() == 3);
            const double first = frames[0].time;
            CHECK(frames[1].time - first == 16.5);
            CHECK(frames[2].time - first == 33);
            CHECK(frames[0].shown == first + 20.25);
            CHECK_FALSE(frames[1].shown);
            CHECK(frames[2].shown == first + 54.5);
            CHECK(frames[2].sync == Sync::on);
        }
    }
}

TEST_CASE("a sync interval of 0 is vsync off, and one of -1 says nothing") {
    CHECK(read(replaced(logs::presentmon_1, "DXGI,1", "DXGI,0"))[0].sync == Sync::off);
    CHECK(read(replaced(logs::presentmon_1, "DXGI,1", "Other,-1"))[0].sync == Sync::unknown);
}

TEST_CASE("MangoHud's log is read if it has every frame, and refused if it has samples") {
    for (const std::string& text : saved_forms(logs::mangohud)) {
        const std::vector<LoggedFrame> frames = read(text);
        REQUIRE(frames.size() == 3);
        CHECK(frames[2].time == 34);
        CHECK(frames[2].sync == Sync::unknown);
    }
    const std::string sampled =
        replaced(replaced(logs::mangohud, "17500000", "101000000"), "34000000", "201000000");
    CHECK_THROWS_WITH(read(sampled),
                      ContainsSubstring("samples") && ContainsSubstring("log_interval=0"));
}

TEST_CASE("several programs or swap chains are listed, and flags choose one") {
    CHECK_THROWS_WITH(read(crowded),
                      ContainsSubstring("--program 40 --swap-chain 0xA0  (game.exe, 2 presents)") &&
                          ContainsSubstring("0x0B") && ContainsSubstring("0x0C"));
    for (const char* program : {"game.exe", "GAME", "40"}) {
        CHECK(read(crowded, {.program = program}).back().time == 1017);
    }
    CHECK_THROWS_WITH(read(crowded, {.program = "dwm"}),
                      ContainsSubstring("0x0C") && !ContainsSubstring("game"));
    CHECK(read(crowded, {.swap_chain = "0xc"}).back().time == 1002);
    CHECK_THROWS_WITH(read(crowded, {.program = "gone"}),
                      ContainsSubstring("no such program") && ContainsSubstring("game.exe"));
    CHECK_THROWS_WITH(read("0\n16\n", {.program = "game"}),
                      ContainsSubstring("names no such program"));
}

TEST_CASE("the list of swap chains has a limit, and one beyond it can still be chosen") {
    std::string text = "Application,TimeInSeconds\n";
    for (int program = 0; program < 500; ++program) {
        text += "p" + std::to_string(program) + ",1\n";
    }
    CHECK_THROWS_WITH(read(text), ContainsSubstring("p99,") && !ContainsSubstring("p100,") &&
                                      ContainsSubstring("and maybe more"));
    CHECK(read(text, {.program = "p499"}).size() == 1);
}

TEST_CASE("a last row that is cut short is left out with a note, and any other is refused") {
    CHECK(notes_on(logs::presentmon_1 + "game.exe,40,0x00A0,DXGI,1,0,2.0") ==
          "line 5 is no whole frame, and was left out");
    CHECK_THROWS_WITH(read(logs::presentmon_1 + "game.exe,40\ngame.exe\n"),
                      ContainsSubstring("line 5"));
    CHECK_THROWS_WITH(read(replaced(logs::presentmon_1, "2.0165,16.5", "2.0165,#REF!")),
                      ContainsSubstring("line 3: '#REF!'"));
}

TEST_CASE("the animation error is the step of the drawn time minus the step on screen") {
    pace::PacedLoop loop{60, false};
    for (const LoggedFrame& frame : read(logs::presentmon_1)) {
        loop.run(frame, 0);
    }
    CHECK(loop.error() == Approx(1.25));
}

TEST_CASE("smoothing takes away the error of late wake-ups, unless vsync is off") {
    const auto mean_error = [](bool smoothing, Sync sync) {
        pace::PacedLoop loop{60, smoothing};
        game::Random random{1};
        for (int refresh = 0; refresh < 1800; ++refresh) {
            const double time = refresh * 1000.0 / 60;
            loop.run({time + random.below(1000) / 1000.0, time + 30, sync}, 0);
        }
        return loop.error();
    };
    CHECK(mean_error(false, Sync::on) == Approx(1.0 / 3).margin(0.03));
    CHECK(mean_error(true, Sync::on) < 0.08);
    CHECK(mean_error(true, Sync::off) == Approx(mean_error(false, Sync::off)));
}

TEST_CASE("a mangled log is refused, or gives frames that the loop can run") {
    game::Random random{1};
    int accepted = 0;
    for (std::size_t i = 0; i < 2000; ++i) {
        const std::string& clean = i % 8 == 7 ? logs::mangohud : logs::from_windows[i % 8];
        try {
            pace::PacedLoop loop{60, true};
            for (const LoggedFrame& frame : read(support::mangled(clean, random))) {
                REQUIRE(std::isfinite(loop.run(frame, 0).error.value_or(0)));
            }
            REQUIRE(loop.loop().elapsed() >= 0s);
            ++accepted;
        } catch (const files::FormatError&) {
        }
    }
    CHECK((accepted > 100 && accepted < 1900));
}

TEST_CASE("times lose their float noise") {
    CHECK(read("TimeInSeconds,Dropped\n0,0\n0.00334499999999949,0\n").back().time == 3.345);
    CHECK(read("0\n3.34499999999949\n").back().time == 3.345);
}

TEST_CASE("a game wakes when present returns, however long its work took") {
    // The work takes 2, 12 and 7 ms of each 16.
    const auto frames = read("TimeInSeconds,msInPresentAPI,msBetweenPresents,msUntilDisplayed\n"
                             "0.002,14,2,30\n0.028,4,26,20\n0.039,9,11,25\n");
    const auto by_v2 = read("CPUStartTime,FrameTime,CPUBusy\n16,16,12\n32,16,7\n48,16,2\n");
    for (std::size_t index = 0; index < 3; ++index) {
        CHECK(frames.at(index).time == 16 + by_v2.at(index).time);
        CHECK(frames.at(index).shown == frames.at(index).time + 16);
    }
}

TEST_CASE("the intervals settle the times, whatever the column of timestamps holds") {
    const std::string text =
        GENERATE("TimeInSeconds,MsBetweenPresents\n180.1,16\n180.1,16\n180.1,17\n",
                 "TimeInSeconds,MsBetweenPresents\n5000,16\n5016,16\n5033,17\n",
                 "TimeInSeconds,MsBetweenPresents\n2026-1-2 3:04:05.000,16\n2026-1-2 "
                 "3:04:05.016,16\n2026-1-2 3:04:05.033,17\n",
                 "CPUStartTime,FrameTime,CPUBusy\n1.000,16,3\n1.016,17,3\n1.033,16,3\n",
                 "Frame, Time (ms)\n    1,     0.000\n    2,    16.000\n    3,    33.000\n");
    CAPTURE(text);
    const auto frames = read(text);
    REQUIRE(frames.size() == 3);
    CHECK(frames[1].time - frames[0].time == 16);
    CHECK(frames[2].time - frames[0].time == 33);
}

TEST_CASE("generated frames are left out with a note, and no time is lost or counted twice") {
    std::istringstream stream{
        GENERATE("FrameType,TimeInMs,MsBetweenPresents\nAMD AFMF,16,16\nApplication,16,16\nAMD "
                 "AFMF,32,16\nApplication,32,16\n",
                 "FRAMETYPE,TIMEINMS,MSBETWEENPRESENTS\nIntel XeSS-FG,8,8\nApplication,16,8\nIntel "
                 "XeSS-FG,24,8\nApplication,32,8\n",
                 "FrameType,CPUStartTime,FrameTime,CPUBusy\nAMD "
                 "AFMF,0,0,0\nApplication,0,16,3\nAMD AFMF,16,0,0\nApplication,16,16,3\n")};
    pace::LogReader reader{stream};
    const double first = reader.next().value().time;
    CHECK(reader.next().value().time == first + 16);
    CHECK_FALSE(reader.next());
    CHECK(reader.notes() == std::vector<std::string>{"generated frames were left out: 2"});
}

TEST_CASE("samples and summaries are refused, whichever column is chosen") {
    const std::string text =
        GENERATE("00, 01-02-2026 10:00:00, Hardware monitoring log v1.6\n02, 01-02-2026 10:00:00, "
                 "Framerate,Frametime\n80, 01-02-2026 10:00:01, 60,16.7\n",
                 "0.1% Min FPS,1% Min FPS,Average FPS\n40,50,60\n", "FPS\n60\n59\n61\n",
                 "Frames, Time (ms), Min, Max, Avg\n600, 10000, 58, 61, 60.0\n",
                 "fps,frametime,cpu_load\n60,16667,5\n60,16667,5\n",
                 "fps,frametime,cpu_load,elapsed\n60,16.7,5,100000000\n60,16.7,5,200000000\n");
    CHECK_THROWS_WITH(read(text), ContainsSubstring("samples"));
    CHECK_THROWS_WITH(read(text, {.column = "frametime", .intervals = true}),
                      ContainsSubstring("samples"));
}

TEST_CASE("CapFrameX's JSON is read, one run after another") {
    const std::string clean = R"({"Info": {"GameName": "Run #2"}, "Runs": [
{"CaptureData": {"MsBetweenPresents": [16, 16.5], "MsInPresentAPI": [4, 4], "Dropped": [false, true],
"MsUntilDisplayed": [20, 20], "SyncInterval": [1, 1], "PcLatency": ["NaN", "NaN"]}},
{"CaptureData": {"MsBetweenPresents": [17], "SyncInterval": null}}]}
)";
    for (const std::string& text : support::as_people_save(clean)) {
        CAPTURE(text);
        const std::vector<LoggedFrame> frames =
            read(replaced(replaced(text, "# a note", ""), "# another", ""));
        REQUIRE(frames.size() == 3);
        CHECK((frames[0].time == 20 && frames[0].shown == 36 && frames[0].sync == Sync::on));
        CHECK_FALSE(frames[1].shown);
        CHECK(frames[2].time == 49.5);
    }
    for (const std::string& text :
         {clean.substr(0, 99), replaced(clean, "Runs", "Walks"), replaced(clean, "16.5", "[]")}) {
        CHECK_THROWS_WITH(read(text), ContainsSubstring("not a capture of CapFrameX"));
    }
}

TEST_CASE("where rows are missing, the timestamps give the time that the intervals lack") {
    // Presents come 4 ms apart, and those at 4, 16 and 20 ms were left out.
    const std::string text =
        GENERATE("TimeInSeconds,MsBetweenPresents\n7.0000,4\n7.0080,4\n7.0120,4\n7.0240,4\n",
                 "TimeInMs,MsBetweenPresents\n70.00,4\n78.00,4\n82.00,4\n94.00,4\n",
                 "CPUStartTime,FrameTime,CPUBusy\n70.00,4,1\n78.00,4,1\n82.00,4,1\n94.00,4,1\n",
                 R"({"Runs": [{"CaptureData": {"TimeInSeconds": [7.0001, 7.0081, 7.0121, 7.0241],
                                      "MsBetweenPresents": [4, 4, 4, 4]}}]})");
    CAPTURE(text);
    const auto frames = read(text);
    REQUIRE(frames.size() == 4);
    CHECK(frames[1].time - frames[0].time == 8);
    CHECK(frames[3].time - frames[0].time == 24);
    CHECK_THAT(notes_on(text), ContainsSubstring("gaps of missing rows: 2"));
}

TEST_CASE("a counter shows missing rows once its rate is known, and is refused until then") {
    const std::string header = "TimeInQPC,MsBetweenPresents\n";
    CHECK(read(header + "0,4\n40000,4\n120000,4\n").back().time == 16);
    CHECK_THROWS_WITH(read(header + "0,4\n80000,4\n120000,4\n"),
                      ContainsSubstring("line 3") && ContainsSubstring("--column"));
}

TEST_CASE("intervals that outrun the timestamps are refused, unless a column is chosen") {
    const std::string text = "TimeInMs,MsBetweenPresents\n0.00,16\n16.00,16\n20.00,16\n";
    CHECK_THROWS_WITH(read(text), ContainsSubstring("line 4") && ContainsSubstring("--column"));
    CHECK(read(text, {.column = "MsBetweenPresents"}).back().time == 48);
    CHECK(read(text, {.column = "TimeInMs"}).back().time == 20);
}

TEST_CASE("timestamps that are rounded, or begin again, are not taken for missing rows") {
    std::string text = "TimeInSeconds,MsBetweenPresents\n";
    for (int frame = 0; frame < 200; ++frame) {
        text += fmt::format("{:.2f},16\n", 3.004 + frame % 150 * 0.016);
    }
    CHECK(read(text).back().time == 3200);
    CHECK(notes_on(text).empty());
}

TEST_CASE("one hang that MangoHud's timestamps do not show proves that its rows are samples") {
    const auto log = [](int hang_in_elapsed) {
        std::string text = "fps,frametime,cpu_load,elapsed\n";
        for (int row = 0; row < 2000; ++row) {
            text += fmt::format("{},5,{}000000\n", row == 1500 ? "1,1000000" : "30,33333",
                                row * 33 + (row >= 1500 ? hang_in_elapsed : 0));
        }
        return text;
    };
    CHECK_THROWS_WITH(read(log(0)), ContainsSubstring("samples"));
    CHECK(read(log(967)).size() == 2000);
}

TEST_CASE("a header is found far down a log, and one beyond the limit is named as a cause") {
    const auto below = [](int lines) {
        std::string text;
        for (int line = 1; line <= lines; ++line) {
            text += line == 15 ? "32 GB\n" : "A line about the machine\n";
        }
        return text + logs::presentmon_1;
    };
    CHECK(read(below(76)).size() == 3);
    CHECK_THROWS_WITH(read(below(5000)), ContainsSubstring("header must lie in the first 1000"));
}

TEST_CASE("a last row that is unlike those above it is left out with a note") {
    const std::string last = GENERATE("[Name],1\n", "Average,16\n");
    const std::string text = "Frame,Time (ms)\n1,0\n2,16\n3,32\n" + last;
    CHECK(read(text).size() == 3);
    CHECK_THAT(notes_on(text), ContainsSubstring("line 5"));
    const pace::LogOptions options{.column = "FrameTime", .intervals = true};
    CHECK(read("EVENTS,FrameTime\n,16\nLoad,16\nEVENTS,FrameTime\n[Name],1\n", options).size() ==
          2);
    CHECK(read("At,FrameTime\n[1:00],16\n[1:01],16\n", options).size() == 2);
}

TEST_CASE("a lone number above a table is not its first time") {
    const auto frames = read("16666666\n5000016000000\t1\t2\n5000032000000\t1\t2\n",
                             {.column = "1", .unit = pace::TimeUnit::ns});
    REQUIRE(frames.size() == 2);
    CHECK(frames[1].time - frames[0].time == 16);
}

TEST_CASE("a count and a whole number, with no header, are not guessed to be a decimal") {
    CHECK_THROWS_WITH(read("1,16\n2,17\n3,16\n"),
                      ContainsSubstring("--column 2") && ContainsSubstring("--unit ms"));
    CHECK(read("1,16\n2,17\n3,16\n", {.column = "2", .intervals = true}).back().time == 49);
    CHECK(read("1,16\n2,17\n3,16\n", {.unit = pace::TimeUnit::ms}).back().time == 3.16);
    CHECK(read("16,67\n16,66\n", {.intervals = true}).back().time == 33.33);
    CHECK(read("16,67\n17,66\n", {.intervals = true}).back().time == 34.33);
}

TEST_CASE(
    "a log that was sorted by another column is refused, and the message names both columns") {
    std::string text = "TimeInMs,MsBetweenPresents\n";
    for (int row = 0; row < 100; ++row) {
        text += fmt::format("{}.00,16\n", row * 37 % 100 * 16);
    }
    CHECK_THROWS_WITH(read(text), ContainsSubstring("'MsBetweenPresents' and 'TimeInMs'") &&
                                      ContainsSubstring("order"));
}

TEST_CASE(
    "a time that goes back is noted, and times that were rounded to a few values are refused") {
    CHECK_THAT(notes_on("0\n16\n32\n48\n6400\n80\n96\n"), ContainsSubstring("goes back"));
    std::string text;
    for (int row = 0; row < 100; ++row) {
        text += row < 50 ? "1000\n" : "2000\n";
    }
    CHECK_THROWS_WITH(read(text), ContainsSubstring("rounded"));
}
