#pragma once

#include "files/line_reader.hpp"
#include "game/random.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace support {

using files::replaced;

/// ASCII text as editors, shells and spreadsheets would save it.
inline std::vector<std::string> as_people_save(const std::string& clean) {
    const std::string windows = replaced(clean, "\n", "\r\n");
    std::string little;
    std::string big;
    for (const char letter : windows) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    return {windows,
            replaced(clean, "\n", "\r"),
            "\xEF\xBB\xBF" + windows,
            "\xFF\xFE" + little,
            "\xFE\xFF" + big,
            little,
            clean.substr(0, clean.size() - 1),
            "# a note\n\n  " + replaced(clean, "\n", " \t\n\n ") + "# another"};
}

/// With a few bytes changed, added, repeated or cut out.
inline std::string mangled(std::string text, game::Random& random) {
    constexpr std::string_view likely = "0123456789+-.,e \n\r#\"\xFF";
    for (int edits = random.between(1, 4); edits > 0 && !text.empty(); --edits) {
        const std::size_t at = random.next() % text.size();
        const std::size_t length = random.next() % 24;
        switch (random.below(4)) {
        case 0:
            text[at] = static_cast<char>(random.next());
            break;
        case 1:
            text.insert(at, length, random.pick(likely));
            break;
        case 2:
            text.insert(at, text.substr(random.next() % text.size(), length));
            break;
        default:
            text.erase(at, length);
        }
    }
    return text;
}

} // namespace support
