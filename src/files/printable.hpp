#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace files {

/// Makes a user's text safe for a terminal or for XML. A character that controls or cannot be seen
/// becomes `?`, as does what is not UTF-8. After `most_characters`, the rest becomes `...`.
std::string printable(std::string_view text, std::size_t most_characters = 80);

/// Like `printable`, but for a whole message, which keeps its lines.
std::string printable_lines(std::string_view text);

/// Puts `text` in quotes for a message, and makes it short and printable.
std::string quote(std::string_view text);

/// Decodes UTF-8. Whatever is not valid becomes `?`.
std::u32string characters_of(std::string_view text);
std::string utf8_of(std::u32string_view characters);

} // namespace files
