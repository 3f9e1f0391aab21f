#pragma once

#include <bit>
#include <cstdint>

namespace updater::detail {

/// Returns whether `value` is from 0 to `most`, and so is not a NaN. It compares the bits, because
/// a game built with -ffast-math assumes that no comparison meets a NaN.
constexpr bool is_from_zero_to(double most, double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const bool is_minus_zero = bits == std::uint64_t{1} << 63;
    return bits <= std::bit_cast<std::uint64_t>(most) || is_minus_zero;
}

} // namespace updater::detail
