#include "files/printable.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace text {
namespace {

/// The number of bytes in the first character, or 0 if it is not a printable one.
std::size_t printable_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0) {
        return first >= ' ' && first <= '~' ? 1 : 0;
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return 0;
    }
    unsigned code = first & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        const unsigned bits = static_cast<unsigned char>(byte);
        if ((bits & 0xC0U) != 0x80) {
            return 0;
        }
        code = code << 6U | (bits & 0x3FU);
    }
    constexpr std::array<unsigned, 5> lowest_of_length{0, 0, 0xA0, 0x800, 0x10000};
    const bool is_reserved = (code >= 0xD800 && code < 0xE000) || code == 0xFFFE || code == 0xFFFF;
    return code >= lowest_of_length.at(length) && code <= 0x10FFFF && !is_reserved ? length : 0;
}

} // namespace

std::string printable(std::string_view text, std::size_t most_characters) {
    std::string result;
    for (std::size_t count = 0; !text.empty() && count < most_characters; ++count) {
        const std::size_t length = printable_length(text);
        result += length > 0 ? text.substr(0, length) : "?";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text.empty() ? result : result + "...";
}

} // namespace text
