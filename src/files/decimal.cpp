#include "files/decimal.hpp"

#include "files/cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace files {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view unicode_minus = "\xE2\x88\x92";

bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Takes off a sign, if there is one, and returns whether it was a minus.
bool take_sign(std::string_view& text) {
    return !take(text, "+") && (take(text, "-") || take(text, unicode_minus));
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(taken.size());
    return taken;
}

std::optional<int> take_exponent(std::string_view& text) {
    constexpr int far_beyond_any_double = 1'000'000;
    if (!take(text, "e") && !take(text, "E")) {
        return 0;
    }
    const bool negative = take_sign(text);
    const std::string_view written = take_digits(text);
    int exponent = 0;
    for (const char digit : written) {
        exponent = std::min(exponent * 10 + (digit - '0'), far_beyond_any_double);
    }
    return written.empty() ? std::nullopt : std::optional{negative ? -exponent : exponent};
}

} // namespace

std::optional<Decimal> parse_decimal(std::string_view text, int shift) {
    const bool negative = take_sign(text);
    const std::string_view whole = take_digits(text);
    const char mark = take(text, ".") ? '.' : take(text, ",") ? ',' : '\0';
    const std::string_view fraction = take_digits(text);
    const bool could_be_thousands = text.empty() && fraction.size() == 3 && !whole.empty() &&
                                    whole.size() <= 3 && !whole.starts_with('0');
    const std::optional<int> exponent = take_exponent(text);
    if (!exponent || !text.empty() || (whole.empty() && fraction.empty())) {
        return std::nullopt;
    }
    // Written with no decimal mark, the number means the same to `strtod` in every locale.
    std::string plain{negative ? "-" : ""};
    plain.append(whole).append(fraction).append("e");
    plain += std::to_string(*exponent + shift - static_cast<int>(fraction.size()));
    return Decimal{std::strtod(plain.c_str(), nullptr), mark, could_be_thousands};
}

bool looks_numeric(std::string_view text) {
    constexpr std::string_view wide_digit = "\xEF\xBC";
    constexpr std::size_t longest_sign = 4;
    const std::string_view sign = text.substr(0, text.find_first_of(digits));
    const bool has_digit_after_sign = sign.size() < text.size() && sign.size() <= longest_sign &&
                                      std::ranges::none_of(simplified(sign), [](char letter) {
                                          return letter >= 'a' && letter <= 'z';
                                      });
    const bool has_wide_digit =
        text.size() >= 3 && text.starts_with(wide_digit) && (text[2] & 0xF0) == 0x90;
    const std::string word = simplified(text);
    return has_digit_after_sign || has_wide_digit || is_spreadsheet_error(text) ||
           (!word.empty() && is_missing(word)) || word == "nan" || word == "inf" ||
           word == "infinity";
}

} // namespace files
