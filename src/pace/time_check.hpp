#pragma once

#include "files/row_reader.hpp"

#include <cstdint>
#include <vector>

namespace pace {

/// This is enough for a count from 1970, and still fits the loop's nanoseconds.
inline constexpr double max_ms = 4e12;

/// Refuses a series of times that cannot be those of frames, at the current one of `rows`.
class TimeCheck {
public:
    TimeCheck(const files::RowReader& rows, bool unit_is_given)
        : rows_{rows}, unit_is_given_{unit_is_given} {}

    void add(double time);
    void finish();
    std::int64_t steps_back() const { return steps_back_; }

private:
    void check_rate();

    const files::RowReader& rows_;
    bool unit_is_given_;
    std::vector<double> first_steps_;
    std::int64_t count_ = 0;
    std::int64_t steps_back_ = 0;
    std::int64_t steps_forward_ = 0;
    double last_ = 0;
    double length_ = 0; // This is the sum of the steps, forward or back.
};

} // namespace pace
