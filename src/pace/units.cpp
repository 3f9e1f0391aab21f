#include "pace/units.hpp"

#include "files/cells.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

namespace pace {
namespace {

/// Micro is written with the micro sign, with a Greek mu, or with the micro sign of Latin-1.
constexpr std::array<std::pair<TimeUnit, std::string_view>, 4> spellings{
    {{TimeUnit::s, " s sec secs second seconds "},
     {TimeUnit::ms, " ms msec millis millisecond milliseconds "},
     {TimeUnit::us, " us \xC2\xB5s \xCE\xBCs \xB5s usec micros microsecond microseconds "},
     {TimeUnit::ns, " ns nsec nanos nanosecond nanoseconds "}}};

std::optional<TimeUnit> unit_spelled(const std::string& word) {
    for (const auto& [unit, words] : spellings) {
        if (words.find(' ' + word + ' ') != std::string_view::npos) {
            return unit;
        }
    }
    return std::nullopt;
}

/// Splits at punctuation and where camel case does, but not at an apostrophe.
std::vector<std::string> words_of(std::string_view heading) {
    std::vector<std::string> words;
    bool in_word = false;
    char before = 0;
    for (const char letter : heading) {
        const std::string simple = files::simplified({&letter, 1});
        const bool hump = before >= 'a' && before <= 'z' && letter >= 'A' && letter <= 'Z';
        if (!simple.empty()) {
            (in_word && !hump ? words.back() : words.emplace_back()) += simple;
        }
        in_word = !simple.empty() || (in_word && letter == '\'');
        before = letter;
    }
    return words;
}

} // namespace

std::optional<TimeUnit> unit_in(std::string_view heading) {
    const std::vector<std::string> words = words_of(heading);
    if (std::ranges::any_of(words,
                            [](const auto& word) { return unit_spelled(word) == TimeUnit::ms; })) {
        return TimeUnit::ms;
    }
    // A title such as "The first 10 seconds" gives a length, and not the unit.
    const bool follows_number = words.size() > 1 && words[words.size() - 2].find_first_not_of(
                                                        "0123456789") == std::string::npos;
    return words.empty() || follows_number ? std::nullopt : unit_spelled(words.back());
}

} // namespace pace
