#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace files {

/// A number as it was written.
struct Decimal {
    /// It is infinite if the number is too large for a double.
    double value = 0;
    /// The decimal mark, `.` or `,`, or 0 if there is none.
    char mark = 0;
    /// Whether the mark could also be one that separates thousands, as in 1,017.
    bool could_be_thousands = false;
};

/// Reads a number such as 16.7, +1,67E1 or −3 in any locale, and multiplies it by ten to the power
/// of `shift` without a rounding error. Returns nothing unless all of `text` is such a number.
std::optional<Decimal> parse_decimal(std::string_view text, int shift = 0);

/// Returns nothing unless all of `text` is a whole number that fits the type.
template <class Number>
std::optional<Number> parse_whole(std::string_view text, int base = 10) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

/// Whether the text is a number or a failed attempt at one, such as `16ms`, `(3)` or `NaN`, and so
/// cannot be a heading.
bool looks_numeric(std::string_view text);

} // namespace files
