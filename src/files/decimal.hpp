#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace files {

/// Returns nothing unless all of `text` is a number such as 16.7, 1,67E1 or NaN, in any locale.
std::optional<double> parse_decimal(std::string_view text);

/// Returns nothing unless all of `text` is a whole number that fits the type.
template <class Number>
std::optional<Number> parse_whole(std::string_view text, int base = 10) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

} // namespace files
