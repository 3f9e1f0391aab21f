#include "pace/time_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace pace {

void TimeCheck::add(double time) {
    const double before = std::exchange(last_, time);
    const double step = count_++ > 0 ? time - before : 0;
    // A clock may jump back now and then. Intervals go back about as often as they go forward.
    if (step < 0 && ++steps_back_ >= 3 && steps_back_ * 3 > steps_forward_) {
        rows_.fail(
            "the times keep going back, so these are probably intervals; if so, add --intervals");
    }
    constexpr int steps_judged = 256;
    if (step > 0 && ++steps_forward_ < steps_judged) {
        first_steps_.push_back(step);
    } else if (steps_forward_ == steps_judged) {
        check_rate();
    }
    length_ += std::abs(step);
    if (length_ > max_ms) {
        rows_.fail("the trace is out of range: it may span at most 4e12 ms");
    }
}

void TimeCheck::finish() {
    if (count_ == 0) {
        rows_.fail("the trace is empty: it holds no times");
    }
    if (count_ > 2 && steps_forward_ * 10 < count_) {
        rows_.fail("the times seldom go forward: they are rounded, or probably intervals, which "
                   "need --intervals");
    }
    check_rate();
}

/// Times that were read in the wrong unit are a thousand times too close, or too far apart.
void TimeCheck::check_rate() {
    if (first_steps_.size() < 2) {
        return;
    }
    std::ranges::sort(first_steps_);
    const double usual = first_steps_[(first_steps_.size() - 1) / 2];
    // A few steps may all be stalls, and a user who names the unit may well have a slow program.
    if (usual < 0.1 || usual > (first_steps_.size() < 8 || unit_is_given_ ? 10'000 : 2'000)) {
        throw files::FormatError{fmt::format(
            "its times are about {:.3g} ms apart, which would be {:.5g} frames a second; name "
            "their unit with --unit s, ms, us or ns, and see that no mark separates thousands",
            usual, 1000 / usual)};
    }
}

} // namespace pace
