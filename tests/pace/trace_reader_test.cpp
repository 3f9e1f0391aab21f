#include "pace/log_reader.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

#include <cmath>
#include <sstream>

using pace::TimeUnit;
using Times = std::vector<double>;

namespace {

Times times_in(const std::string& text, const pace::LogOptions& options = {}) {
    std::istringstream stream{text};
    pace::LogReader reader{stream, options};
    Times times;
    while (const auto frame = reader.next()) {
        times.push_back(frame->time);
    }
    return times;
}

} // namespace

TEST_CASE("a trace reads the same however it was saved") {
    const Times times{0, 16.5, 1033.25};
    for (const char* clean :
         {"0\n16.5\n1033.25\n", "time,\n0,\n16.5,\n,\n1033.25,\n", "time_ms\n0\n16,5\n1033,25\n",
          "\"Time (ms)\"\n0\n\"16,5\"\n\"1033,25\"\n", "0\n1.65e+1\n1033.25 # late\n"}) {
        CHECK(times_in(clean) == times);
        for (const std::string& text : support::as_people_save(clean)) {
            CHECK(times_in(text) == times);
        }
    }
}

TEST_CASE("a clock that jumps back once is still a trace") {
    CHECK(times_in("100\n116\n5\n21\n") == Times{100, 116, 5, 21});
}

TEST_CASE("a bad trace is refused, with the line and the cause") {
    const auto refused = [](const std::string& text, const std::string& line,
                            const std::string& cause) {
        CHECK_THROWS_WITH(times_in(text),
                          ContainsSubstring(line + ":") && ContainsSubstring(cause));
    };
    refused("", "line 1", "empty");
    refused("# nothing\ntime\n", "line 2", "empty");
    for (const char* columns : {"1,16.5", "1 16", "1\t16", "1;16,5", "1,2,3"}) {
        refused(std::string{"0\n"} + columns, "line 2", "several columns");
    }
    refused("frame,time\n1,16\n", "line 2", "several columns");
    refused("983.5\n1,000\n", "line 2", "decimal mark");
    refused("0\r\n\r\nabc\r\n", "line 3", "not a number");
    refused("16ms\n", "line 1", "not a number");
    refused("0\n+-5\n", "line 2", "not a number");
    refused("NaN\n1\n", "line 1", "not a number");
    refused("0\n-inf\n", "line 2", "out of range");
    refused("0\n1e13\n", "line 2", "out of range");
    refused("0\n1e999\n", "line 2", "out of range");
    refused("0\n" + std::string(70'000, '1'), "line 2", "64 KB");
    refused(std::string{"PNG\0\0", 5}, "line 1", "not a text file");
    refused("16.7\n16.6\n16.8\n16.5\n16.7\n16.6\n", "line 6", "probably intervals");
    refused("16.67\n16.67\n16.67\n", "line 3", "probably intervals");
}

TEST_CASE("thousands are never taken for decimals") {
    for (const char* text : {"967\n983\n1,000\n1,017\n", "967\n983\n1.000\n1.017\n",
                             "5,000\n5,017\n5,033\n", "983.3\n1,000.0\n"}) {
        CHECK_THROWS_WITH(times_in(text), ContainsSubstring("thousands"));
    }
    CHECK(times_in("0\n16,667\n33,333\n") == Times{0, 16.667, 33.333});
    CHECK(times_in("1.000\n17.667\n34.333\n") == Times{1, 17.667, 34.333});
}

TEST_CASE("the unit comes from the header or the flag, and an absurd rate is refused") {
    const Times times{0, 16.7, 33.4};
    const std::string seconds = "0\n0.0167\n0.0334\n";
    const std::string nanoseconds = "0\n16700000\n33400000\n";
    for (const std::string header :
         {"time_s\n", "Time (s)\n", "timeinseconds\n", "time\n[sec]\n"}) {
        CHECK(times_in(header + seconds) == times);
    }
    CHECK(times_in("timestampNs\n" + nanoseconds) == times);
    CHECK(times_in("t [µs]\n0\n16700\n33400\n") == times);
    CHECK(times_in("time_ms\n" + seconds, {.unit = TimeUnit::s}) == times);
    CHECK(times_in(nanoseconds, {.unit = TimeUnit::ns}) == times);
    for (const std::string& text : {seconds, nanoseconds, "time_ms\n" + seconds}) {
        CHECK_THROWS_WITH(times_in(text), ContainsSubstring("--unit"));
    }
    for (const std::string title :
         {"Bob's\n", "The first 10 seconds\n", "times in ms, for 5 s\n"}) {
        CHECK(times_in(title + "0\n16.7\n33.4\n") == times);
    }
}

TEST_CASE("no time is dropped in silence") {
    CHECK(times_in("\" 0\"\n16.7\n") == Times{0, 16.7});
    for (const std::string bad :
         {"#DIV/0!", "#N/A", "\"#WERT!\"", "(16.7)", "'0", "N/A", "−16.7", "+0"}) {
        CHECK_THROWS_WITH(times_in(bad + "\n0\n16\n"), ContainsSubstring("line 1"));
        CHECK_THROWS_WITH(times_in("0\n" + bad + "\n33\n"), ContainsSubstring("line 2"));
    }
    CHECK(times_in("#TODO\n####\n#note!\n0\n16\n") == Times{0, 16});
}

TEST_CASE("a trace that is too long for the loop's clock is refused") {
    CHECK_THROWS_WITH(times_in("-4e12\n4e12\n"), ContainsSubstring("span"));
    CHECK_THROWS_WITH(times_in("0\n3e12\n0\n3e12\n"), ContainsSubstring("span"));
}

TEST_CASE("intervals are added up if the flag says so") {
    CHECK(times_in("16.7\n16.6\n16.8\n", {.intervals = true}) == Times{16.7, 33.3, 50.1});
    CHECK(times_in("Time interval\n16.0\n16.0\n", {.intervals = true}) == Times{16, 32});
    CHECK_THROWS_WITH(times_in("16\n-1\n", {.intervals = true}), ContainsSubstring("negative"));
}

TEST_CASE("any table is read by the name or number of its column") {
    const Times times{0, 16.5, 33};
    CHECK(times_in("Run 3\nframe,Time_S\n1,0\n2,0.0165\n3,0.033\n", {.column = "time_s"}) == times);
    CHECK(times_in("name;t\n;s\n\"a;b\";0\nc;0,0165\nd;0,033\n", {.column = "t"}) == times);
    CHECK(times_in("1  0\n2 16.5\n3 33\n", {.column = "2"}) == times);
    CHECK(times_in("0,5;0\n0,5;16,5\n0,5;33,0\n", {.column = "2"}) == times);
    CHECK_THROWS_WITH(times_in("a,b\n1,2\n", {.column = "c"}), ContainsSubstring("are: a,b"));
    CHECK_THROWS_WITH(times_in("a,b\n1,2\n", {.column = "3"}), ContainsSubstring("no column '3'"));
    CHECK_THROWS_WITH(times_in("a,b\n1,0,0\n2,16,5\n", {.column = "b"}),
                      ContainsSubstring("3 cells"));
    CHECK_THROWS_WITH(times_in("a,b\n1,0\n2,\n3,33\n", {.column = "b"}),
                      ContainsSubstring("line 3"));
}

TEST_CASE("a mangled trace is refused, or holds only times within the limit") {
    game::Random random{1};
    for (int i = 0; i < 5000; ++i) {
        try {
            for (const double time :
                 times_in(support::mangled("time\n0\n16.5\n33.25\n50\n", random))) {
                REQUIRE(std::abs(time) <= 4e12);
            }
        } catch (const files::FormatError& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring("line ") || ContainsSubstring("--unit"));
        }
    }
}
