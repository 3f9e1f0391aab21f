#pragma once

#include <updater/time.hpp>

#include <array>
#include <cstdint>

namespace updater::detail {

/// Limits the frames of one refresh by what they cost, so that a game that is too slow stays
/// responsive. Frames that cost nothing all run, however late the refresh is.
class FrameBudget {
public:
    /// `most_frames` limits the number of frames too, unless it is 0.
    explicit FrameBudget(int most_frames);

    /// Begins a refresh.
    void renew();
    /// Lets this refresh run no more frames.
    void close() { closed_ = true; }
    void count_frame(Duration cost);

    bool has_room() const;
    /// Whether the next frame is likely to use up the budget.
    bool is_nearly_spent() const;
    /// The frames that this refresh has run.
    std::int64_t frames() const { return frames_; }

private:
    std::int64_t most_frames_;
    std::int64_t frames_ = 0;
    Duration spent_{};
    std::array<Duration, 2> last_costs_{}; // With two, one slow frame does not predict another.
    bool closed_ = false;
};

} // namespace updater::detail
