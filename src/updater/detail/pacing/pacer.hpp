#pragma once

#include <updater/detail/clock/frame_clock.hpp>
#include <updater/rate.hpp>
#include <updater/time.hpp>

#include <cstdint>

namespace updater::detail {

/// Turns real time into frames that are due.
///
/// The pacer keeps two exact moments of game time. Real time moves `now_` on, and each frame moves
/// `end_` on by its length. A frame is due while `now_` lies beyond `end_`.
class Pacer {
public:
    explicit Pacer(Duration max_lag);

    /// Goes back to time zero, at the same rate and scale.
    void restart();
    /// Changes the length of the frames to come. The last frame keeps the length that it had.
    void set_rate(Rate rate);
    /// Stretches what is left of the last frame to the current rate, so that a new rate shows at
    /// once: half a frame left at 1 fps is 500 ms, and becomes 8 ms at 60 fps. All such calls
    /// together shift game time by less than one frame.
    void stretch_last_frame();
    void set_scale(double scale);

    /// Lets real time pass, and drops what then lies beyond `max_lag`.
    void pass_time(Duration interval);
    /// Lets the time of one frame at another rate pass, and drops nothing. It rounds down by less
    /// than a millionth of a nanosecond, so that no frame falls due early.
    void pass_frame_at(Rate rate);
    /// Gives up a stretch of real time that the game will never see.
    void drop(Duration interval) { dropped_ += interval; }
    /// Gives up the frames that are due.
    void drop_backlog();

    bool due() const { return scale_ > 0 && behind(); }
    void take_frame();
    /// Takes a frame that is not due, and moves `now_` to its end.
    void step();

    Rate rate() const { return end_.rate(); }
    double scale() const;
    double alpha() const { return alpha_; }
    Duration dropped() const { return dropped_; }
    /// How long ago, in real time, the next frame fell due.
    Duration lag() const;
    /// The least real time that must pass for a frame to be due. The scale must be above zero.
    Duration until_due() const;
    /// A frame's length in real time, or 0 while time stands still.
    double real_frame_ns() const;

private:
    /// Whole nanoseconds, and millionths of one more.
    struct Moment {
        std::int64_t ns = 0;
        std::int64_t parts = 0;
    };

    bool behind() const;
    /// How far `now_` is beyond the end of the last frame. The result is negative within that
    /// frame.
    double lead_ns() const;
    double frame_ns() const;
    /// The last moment at which no frame is due.
    Moment end() const;
    Moment moment_after(Moment from, Duration interval) const;
    void shift_now(double wanted_ns);
    void raise_alpha();

    Duration max_lag_;
    std::int64_t scale_; // in millionths
    Moment now_;
    FrameClock end_;
    double alpha_ = 1;
    double last_frame_ns_ = 1; // the time over which alpha goes from 0 to 1
    double longest_frame_ns_ = 0;
    std::int64_t shift_ns_ = 0; // what stretching has added to `now_`, in all
    Duration dropped_{};
};

} // namespace updater::detail
