#pragma once

// The code that the lessons show, which is cut out of the source as the program is compiled.

#include "demo/paint/canvas.hpp"

#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace demo {

/// Returns the text of a file such as "race.cpp", or nothing if the build has not embedded it.
constexpr std::string_view source_of(std::string_view name) {
#include "sources.inc"
    return {};
}

/// Returns the whole lines from the first `start` to the end of the block that follows it.
consteval std::string_view cut(std::string_view source, std::string_view start) {
    const std::size_t found = source.find(start);
    if (found == source.npos) {
        throw std::logic_error{"the source no longer has the code that a lesson shows"};
    }
    std::size_t end = source.find('{', found);
    for (int depth = 1; depth > 0;) {
        end = source.find_first_of("{}", end + 1);
        depth += source.at(end) == '{' ? 1 : -1;
    }
    return source.substr(0, source.find('\n', end) + 1).substr(source.rfind('\n', found) + 1);
}

/// Each line must end in a line break.
std::vector<std::string_view> lines_of(std::string_view text);

struct Listing {
    std::string_view title;
    std::string_view code;
    /// These parts of the code are lit.
    std::vector<std::string_view> lit{};
};

/// Draws the listings side by side, as large as they fit.
void draw_listings(Canvas& canvas, std::span<const Listing> listings, Box box);

} // namespace demo
