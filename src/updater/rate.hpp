#pragma once

#include <updater/detail/support/fail.hpp>

#include <concepts>
#include <cstdint>
#include <numeric>

namespace updater {

/// Frames a second, as an exact fraction: `30`, or `Rate{60000, 1001}`. It is kept in lowest
/// terms.
class Rate {
public:
    static constexpr std::int64_t min_fps = 1;
    static constexpr std::int64_t max_fps = 1000;
    static constexpr std::int64_t max_term = 1'000'000;

    constexpr Rate(std::int64_t frames, std::int64_t seconds = 1) {
        if (seconds < 1 || seconds > max_term || frames > max_term) {
            detail::throw_invalid_argument("updater: a rate's terms must be from 1 to 1,000,000");
        }
        if (frames < min_fps * seconds || frames > max_fps * seconds) {
            detail::throw_invalid_argument("updater: a rate must be from 1 to 1000 fps");
        }
        const std::int64_t common = std::gcd(frames, seconds);
        numerator_ = frames / common;
        denominator_ = seconds / common;
    }

    /// These are refused, since 59.94 would silently become 59. Write `Rate{60000, 1001}`.
    template <std::floating_point Inexact>
    Rate(Inexact) = delete;
    template <class Numerator, class Denominator>
        requires std::floating_point<Numerator> || std::floating_point<Denominator>
    Rate(Numerator, Denominator) = delete;

    constexpr std::int64_t numerator() const { return numerator_; }
    constexpr std::int64_t denominator() const { return denominator_; }
    constexpr double per_second() const {
        return static_cast<double>(numerator_) / static_cast<double>(denominator_);
    }

    friend constexpr bool operator==(Rate, Rate) = default;

private:
    std::int64_t numerator_ = 1;
    std::int64_t denominator_ = 1;
};

} // namespace updater
