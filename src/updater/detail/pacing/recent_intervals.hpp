#pragma once

#include <updater/detail/pacing/tuning.hpp>

#include <array>
#include <cstddef>

namespace updater::detail {

/// The last few intervals between wake-ups, from which a period can be guessed.
class RecentIntervals {
public:
    void add(double ns) { ns_.at(added_++ % ns_.size()) = ns; }
    bool is_full() const { return added_ >= ns_.size(); }
    /// The usual interval, which leaves out misses and late wake-ups.
    double usual_ns() const;

private:
    std::array<double, tuning::guessing_intervals> ns_{}; // a ring
    std::size_t added_ = 0;
};

} // namespace updater::detail
