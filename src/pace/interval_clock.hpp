#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pace {

/// Adds up a log's intervals, and holds the sum against the log's timestamps. The intervals are
/// exact where a spreadsheet has rounded the timestamps, but only timestamps show missing rows.
class IntervalClock {
public:
    /// `heading` is that of the timestamps, in its simplified form.
    explicit IntervalClock(std::string_view heading)
        : stamp_ms_{heading.ends_with("qpc")       ? 0
                    : heading.ends_with("seconds") ? 1000.0
                                                   : 1} {}

    /// Returns a row's time, or nothing if its timestamp cannot be reconciled with the intervals.
    /// A timestamp that is no number, such as a date, is ignored.
    std::optional<double> advance(double interval, std::string_view timestamp);
    /// How often the timestamps have added time.
    std::int64_t gaps() const { return gaps_; }

private:
    double stamp_ms_; // The timestamps' unit. That of a counter is not known at first.
    bool has_checked_unit_ = false;
    std::optional<double> last_stamp_;
    double now_ = 0;
    double lag_ = 0; // This is how far the timestamps are ahead of `now_`.
    std::int64_t rows_ = 0;
    std::int64_t restarts_ = 0;
    std::int64_t gaps_ = 0;
};

} // namespace pace
