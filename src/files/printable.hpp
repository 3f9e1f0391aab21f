#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace text {

/// Makes a name from a user's file safe for a terminal or for XML. A control character, or a byte
/// that is not UTF-8, becomes `?`. After `most_characters`, the rest becomes `...`.
std::string printable(std::string_view text, std::size_t most_characters = 80);

} // namespace text
