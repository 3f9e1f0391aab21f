#pragma once

#include <updater/time.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace game {

/// One time that the program woke. The counts are running totals.
struct Wake {
    updater::Duration at{};
    /// The time on the clock, measured in frames.
    double clock = 0;
    std::int64_t updater_ran = 0;
    std::int64_t timer_ran = 0;
    /// Whether Updater still owed frames afterwards.
    bool is_behind = false;

    /// A frame is due as soon as the clock has passed its beginning.
    std::int64_t due() const;
};

/// A short stretch of the race, from one tick of the timer to a later one. What ran in its first
/// wake is not a part of it.
struct Stretch {
    std::vector<Wake> wakes;
    double frames_per_second = 0;

    std::int64_t due() const { return wakes.back().due() - wakes.front().due(); }
    std::int64_t updater_ran() const {
        return wakes.back().updater_ran - wakes.front().updater_ran;
    }
    std::int64_t timer_ran() const { return wakes.back().timer_ran - wakes.front().timer_ran; }
};

/// A stretch of five frames is over too soon to be read. So the timeline holds one still, and about
/// once a second replaces it with the stretch since then in which the timer lost most.
class Timeline {
public:
    void record(const Wake& wake, double frames_per_second);
    /// Says that the next wake does not follow on from the last.
    void interrupt() { wakes_.clear(); }

    const std::optional<Stretch>& shown() const { return shown_; }

private:
    std::vector<Wake> wakes_;
    double frames_per_second_ = 0;
    std::optional<Stretch> shown_;
};

} // namespace game
