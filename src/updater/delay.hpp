#pragma once

#include <updater/detail/support/fail.hpp>
#include <updater/detail/support/in_range.hpp>
#include <updater/time.hpp>

#include <cstdint>
#include <limits>
#include <type_traits>

namespace updater {

/// A wait counted in frames, whatever their length.
struct Frames {
    std::int64_t count = 0;
};

/// A wait in game time or in frames: any `std::chrono` duration, or `Frames{n}`.
/// It may be up to 100 years, or a billion frames. A delay below zero counts as zero.
class Delay {
public:
    constexpr Delay(Frames frames) : count_{frames.count > 0 ? frames.count : 0}, in_frames_{true} {
        if (frames.count > max_frames) {
            detail::throw_invalid_argument("updater: a delay must be at most a billion frames");
        }
    }

    template <class Rep, class Period>
    constexpr Delay(std::chrono::duration<Rep, Period> time) {
        const std::chrono::duration<double, std::nano> real = time;
        if (!detail::is_from_zero_to(max_nanoseconds, std::chrono::abs(real).count())) {
            detail::throw_invalid_argument("updater: a delay must be a number within 100 years");
        }
        if (real.count() < 0) {
            return;
        }
        // A delay is rounded down, as a frame's time is. So 1/60 s is one frame at 60 fps, not two.
        if constexpr (std::is_floating_point_v<Rep>) {
            const auto epsilon = static_cast<double>(std::numeric_limits<Rep>::epsilon());
            count_ = as_meant(real.count(), epsilon).count();
        } else {
            count_ = in_nanoseconds(time);
        }
    }

    constexpr bool in_frames() const { return in_frames_; }
    constexpr bool is_zero() const { return count_ == 0; }
    /// This is zero for a delay in time.
    constexpr std::int64_t frames() const { return in_frames_ ? count_ : 0; }
    /// This is zero for a delay in frames.
    constexpr Duration time() const { return Duration{in_frames_ ? 0 : count_}; }

private:
    static constexpr std::int64_t max_frames = 1'000'000'000;
    static constexpr double max_nanoseconds = 100 * 365.25 * 86'400e9;

    /// Takes a floating-point time as it was written. 0.1F is a hair over a tenth, and would
    /// otherwise be a whole frame late.
    static constexpr Duration as_meant(double ns, double epsilon) {
        const double error = ns * epsilon;
        const std::chrono::duration<double, std::nano> given{ns};
        const auto whole = std::chrono::round<std::chrono::milliseconds>(given);
        return std::chrono::abs(whole - given).count() <= error
                   ? whole
                   : Duration{static_cast<Duration::rep>(ns - error)};
    }

    /// Unlike `duration_cast`, this divides before it multiplies, and so does not overflow.
    template <class Rep, class Period>
    static constexpr std::int64_t in_nanoseconds(std::chrono::duration<Rep, Period> time) {
        using Unit = std::ratio_divide<Period, std::nano>;
        using Wide = std::common_type_t<Rep, std::int64_t>;
        const auto wholes = static_cast<std::int64_t>(Wide{time.count()} / Wide{Unit::den});
        const auto rest = static_cast<std::int64_t>(Wide{time.count()} % Wide{Unit::den});
        if constexpr (Unit::num <= INT64_MAX / Unit::den) {
            return wholes * Unit::num + rest * Unit::num / Unit::den;
        } else {
            const long double share = static_cast<long double>(rest) / Unit::den;
            return wholes * Unit::num + static_cast<std::int64_t>(share * Unit::num);
        }
    }

    std::int64_t count_ = 0; // frames or nanoseconds
    bool in_frames_ = false;
};

} // namespace updater
