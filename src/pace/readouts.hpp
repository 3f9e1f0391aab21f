#pragma once

// The loop's times and rates, as they are shown to people.

#include <updater/rate.hpp>
#include <updater/time.hpp>

#include <fmt/format.h>

#include <cmath>
#include <string>

namespace pace {

constexpr double in_seconds(updater::Duration duration) {
    return std::chrono::duration<double>{duration}.count();
}

constexpr double in_ms(updater::Duration duration) {
    return std::chrono::duration<double, std::milli>{duration}.count();
}

/// Writes a rate with at most two decimals, such as "30" or "59.94".
inline std::string rate_text(updater::Rate rate) {
    return fmt::format("{:g}", std::round(rate.per_second() * 100) / 100);
}

} // namespace pace
