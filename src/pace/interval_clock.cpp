#include "pace/interval_clock.hpp"

#include "files/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pace {

std::optional<double> IntervalClock::advance(double interval, std::string_view timestamp) {
    now_ += interval;
    const std::optional<double> stamp = files::parse_decimal(timestamp);
    const std::optional<double> last = std::exchange(last_stamp_, stamp);
    const double step = stamp && last ? *stamp - *last : NAN;
    ++rows_;
    if (!(step >= 0)) { // Logs that were joined begin again, but only now and then.
        lag_ = 0;
        const bool out_of_order = step < 0 && ++restarts_ > 2 + rows_ / 10;
        return out_of_order ? std::nullopt : std::optional{now_};
    }
    if (interval > 0 && !std::exchange(has_checked_unit_, true)) {
        // Some tools write another unit than they name. Windows' counter usually has 10 MHz.
        for (const double ms : {1000.0, 1.0, 1e-4}) {
            stamp_ms_ = std::abs(step * ms / interval - 1) < 0.01 ? ms : stamp_ms_;
        }
    }
    lag_ += step * stamp_ms_ - interval;
    const std::size_t decimals =
        timestamp.size() - 1 - std::min(timestamp.find_first_of(".,"), timestamp.size() - 1);
    const double rounding = stamp_ms_ / std::pow(10, decimals) + 0.1;
    if (lag_ < -rounding - interval / 2) {
        return std::nullopt;
    }
    if (std::abs(lag_) > rounding) {
        gaps_ += lag_ > 0 ? 1 : 0;
        now_ += std::exchange(lag_, 0);
    }
    return now_;
}

} // namespace pace
