#include <updater/detail/pacing/frame_cap.hpp>

#include <updater/detail/fail.hpp>
#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updater::detail {
namespace {

/// With fewer, a game could never catch up.
constexpr double least_cap = 2;
constexpr double slow_ns = in_ns(tuning::patience);

} // namespace

FrameCap::FrameCap(int fixed) : fixed_{fixed} {
    if (fixed < 0) {
        throw_invalid_argument("updater: max_frames_per_refresh must not be negative");
    }
}

std::int64_t FrameCap::next(Duration interval, Duration held_back, double real_frame_ns) {
    if (is_fixed()) {
        return fixed_;
    }
    const Sample now{std::exchange(frames_, 0), in_ns(interval)};
    const Sample before = std::exchange(last_, now);
    const bool was_full = now.frames >= cap_ && now.frames > 0 && now.ns > 0;
    judge_host(before, now);

    if (usual_ns_ == 0) {
        usual_ns_ = now.ns;
    } else if (now.ns <= patience_ns() || was_full) { // One stall is unusual, but not several.
        usual_ns_ += (now.ns - usual_ns_) * tuning::usual_gain;
    }
    usual_ns_ = std::min(usual_ns_, patience_ns());
    const double allowed_ns = tuning::headroom * std::max(usual_ns_, host_ns_) + in_ns(held_back);
    cap_ = real_frame_ns > 0 ? std::ceil(allowed_ns / real_frame_ns) : 0;

    // After a full refresh, allow only about as many frames as would have fitted into a good one.
    // A slow refresh may have been the host's, so the one before can acquit the frames. A quick one
    // may have been luck, so it counts together with the one before.
    if (was_full && now.ns > patience_ns()) {
        cap_ = std::min(cap_, std::floor(patience_ns() *
                                         std::max(now.frames_per_ns(), before.frames_per_ns())));
    } else if (was_full) {
        const Sample both{now.frames + before.frames, now.ns + before.ns};
        cap_ = std::min(cap_, std::ceil(patience_ns() * both.frames_per_ns()));
    }
    // While even the fewest frames are slow, they alternate with one, to find out who is to blame.
    const bool in_doubt = now.ns > patience_ns() && before.ns > slow_ns && now.frames == least_cap;
    cap_ = in_doubt ? 1 : std::max(cap_, least_cap);
    return static_cast<std::int64_t>(cap_);
}

/// The host is slow if two slow intervals are alike, though one ran twice the frames.
/// That verdict stands for as long as the intervals stay near those.
void FrameCap::judge_host(Sample before, Sample now) {
    const auto [fewer, more] = std::minmax(before.frames, now.frames);
    const auto [shorter, longer] = std::minmax(before.ns, now.ns);
    if (now.ns > tuning::host_leeway * host_ns_ || now.ns < host_ns_ / tuning::host_leeway) {
        const bool unmoved = more >= 2 * fewer && longer < tuning::alike * shorter;
        host_ns_ = shorter > slow_ns && unmoved ? shorter : 0;
    }
}

double FrameCap::patience_ns() const {
    return std::max(slow_ns, tuning::host_leeway * host_ns_);
}

} // namespace updater::detail
