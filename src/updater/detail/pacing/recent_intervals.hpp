#pragma once

#include <updater/detail/pacing/tuning.hpp>
#include <updater/time.hpp>

#include <array>
#include <cstddef>

namespace updater::detail {

/// The last few intervals between wake-ups, from which a period can be guessed.
class RecentIntervals {
public:
    void add(Duration interval) { intervals_.at(added_++ % intervals_.size()) = interval; }
    bool is_full() const { return added_ >= intervals_.size(); }

    Duration median() const;
    /// The mean of the intervals near the median. The mean is the more exact where each
    /// interval's jitter cancels the next one's.
    double usual_ns() const;

private:
    std::array<Duration, tuning::guessing_intervals> intervals_{};
    std::size_t added_ = 0;
};

} // namespace updater::detail
