#pragma once

// The lessons' own source, which the build puts into the program.

#include "demo/paint/canvas.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace demo {

/// `file` is a name without a folder, such as "race.cpp".
std::vector<std::string_view> lines_of_source(std::string_view file);

/// Some lines of one file: the first that begins with `start`, and the block that it opens.
struct Passage {
    std::string_view file;
    std::string_view start;
};

/// Cuts the passages out, without their indentation. It throws if one is not there.
std::vector<std::string_view> cut_out(std::span<const Passage> passages);

/// Draws code from the top of the box, and lights the line that contains `lit`, unless that is
/// empty.
void draw_code(Canvas& canvas, std::span<const Passage> passages, std::string_view lit, Box box,
               float size);

} // namespace demo
