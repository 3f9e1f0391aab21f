#include <updater/detail/pacing/frame_budget.hpp>

#include <updater/detail/pacing/tuning.hpp>
#include <updater/detail/support/fail.hpp>

#include <algorithm>

namespace updater::detail {

FrameBudget::FrameBudget(int most_frames)
    : most_frames_{most_frames > 0 ? most_frames : INT64_MAX} {
    if (most_frames < 0) {
        throw_invalid_argument("updater: max_frames_per_refresh must not be negative");
    }
}

void FrameBudget::renew() {
    frames_ = 0;
    spent_ = {};
    closed_ = false;
}

void FrameBudget::count_frame(Duration cost) {
    cost = std::max(cost, Duration::zero()); // A lent clock may step back.
    ++frames_;
    spent_ += cost;
    last_costs_ = {cost, last_costs_[0]};
}

bool FrameBudget::has_room() const {
    return !closed_ && frames_ < most_frames_ && spent_ < tuning::patience;
}

bool FrameBudget::is_nearly_spent() const {
    return frames_ + 1 == most_frames_ ||
           spent_ + std::ranges::min(last_costs_) >= tuning::patience;
}

} // namespace updater::detail
