#include "pace/units.hpp"

#include <regex>
#include <string>

namespace pace {

std::optional<TimeUnit> unit_in(std::string_view heading) {
    const std::string words = std::regex_replace(std::string{heading.substr(0, 200)},
                                                 std::regex{"([a-z])([A-Z])|_"}, "$1 $2");
    const auto has = [&](const std::string& pattern) {
        return std::regex_search(words, std::regex{pattern, std::regex::icase});
    };
    if (has(R"(\b(ms|msec|millis|milliseconds?)\b)")) {
        return TimeUnit::ms;
    }
    // Any other unit is the last word, but not as in "Bob's" or "The first 10 seconds".
    const auto ends_in = [&](const std::string& unit) {
        return has(R"((^|[^\w']))" + unit + R"(\W*$)") && !has(R"(\b\d+\W+)" + unit + R"(\W*$)");
    };
    // Micro is written with the micro sign, of UTF-8 or of Latin-1, or with a Greek mu.
    if (ends_in("(us|\xB5s|\xBCs|usec|micros|microseconds?)")) {
        return TimeUnit::us;
    }
    if (ends_in("(ns|nsec|nanos|nanoseconds?)")) {
        return TimeUnit::ns;
    }
    return ends_in("(s|secs?|seconds?)") ? std::optional{TimeUnit::s} : std::nullopt;
}

} // namespace pace
