#pragma once

#include <istream>
#include <string>

namespace pace {

/// Turns a capture in CapFrameX's JSON into the table that PresentMon would have written, with one
/// run after another. Whatever is wrong is a `files::FormatError`.
std::string table_of_capframex(std::istream& input);

} // namespace pace
