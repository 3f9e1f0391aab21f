#pragma once

#include <updater/time.hpp>

#include <cstdint>

namespace updater::detail {

/// Guesses how many frames one refresh may run, for a host that lends no clock. Late frames are
/// then made up a few at a time, and slow ones cannot lengthen the refresh without end.
///
/// A long interval has two possible causes. If the frames are slow, fewer must run, so that the
/// game stays responsive. If the host is slow, as for a minimised window, all must run, so that the
/// game keeps time. The cap tells them apart by whether fewer frames shorten the interval.
class FrameCap {
public:
    /// `fixed` is the user's cap, or 0 for an automatic one.
    explicit FrameCap(int fixed);

    bool is_fixed() const { return fixed_ > 0; }
    void restart() { *this = FrameCap{fixed_}; }

    /// Returns the cap for the refresh that came `interval` after the last. `held_back` is time
    /// from earlier refreshes that smoothing hands on only now, and whose frames must not wait
    /// again.
    std::int64_t next(Duration interval, Duration held_back, double real_frame_ns);
    /// Call it for each frame that the refresh then runs.
    void count_frame() { ++frames_; }

private:
    /// The frames that one refresh ran, and the time from then until the next refresh.
    struct Sample {
        double frames_per_ns() const { return ns > 0 ? frames / ns : 0; }

        double frames = 0;
        double ns = 0;
    };

    void judge_host(Sample before, Sample now);
    /// The longest interval that is no reason to run fewer frames.
    double patience_ns() const;

    int fixed_;
    double cap_ = 0;
    double frames_ = 0;
    Sample last_;
    double usual_ns_ = 0;
    double host_ns_ = 0; // an interval that the number of frames did not change, or 0
};

} // namespace updater::detail
