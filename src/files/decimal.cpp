#include "files/decimal.hpp"

#include <fast_float.h>

namespace files {

std::optional<double> parse_decimal(std::string_view text) {
    const char mark = text.find(',') == std::string_view::npos ? '.' : ',';
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = fast_float::from_chars_advanced(
        text.data(), end, value,
        fast_float::parse_options{fast_float::chars_format::general, mark});
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

} // namespace files
