#pragma once

#include <updater/detail/pacing/late_start.hpp>
#include <updater/detail/pacing/limiter_detector.hpp>
#include <updater/detail/pacing/recent_intervals.hpp>
#include <updater/detail/pacing/vsync_probe.hpp>
#include <updater/rate.hpp>
#include <updater/sync.hpp>
#include <updater/time.hpp>

#include <cstdint>
#include <optional>

namespace updater {

/// Keeps a loop from spinning where present does not wait, and finds out whether present waits.
/// `FrameSource::present` has its own throttle. A host that must do its own waiting writes:
///
///     present();
///     const TimePoint wake = throttle.next(Clock::now());
///     display.set_sync(throttle.sync());
///     wait_for_events_until(wake);
///
/// A vsync that works sets the pace, whatever rate was reported. Without vsync, the loop is held to
/// that rate. Now and then it runs free for a moment, as a *probe* of whether vsync is back.
class Throttle {
public:
    /// Says what the platform reports. Call it whenever you like: only a change has any effect.
    /// A period of zero or less means that the platform does not know, and is taken as 60 Hz.
    void set_display(Duration reported_period, bool vsync_asked);
    /// Sets the most pictures a second. Without vsync, the limit takes the place of the reported
    /// rate. An empty limit leaves the reported rate in force.
    void set_limit(std::optional<Rate> limit);

    /// With low latency, the loop sleeps before it reads input, in place of waiting in present.
    /// That needs a vsync that works, the `next` that takes two times, and `timestamp`.
    void set_low_latency(bool on) { low_latency_ = on; }

    /// Call it after each present. Returns when the next refresh may begin: `now` or later.
    /// With low latency it throws `std::logic_error`.
    TimePoint next(TimePoint now);
    /// The same, where `ready` is when present was called.
    TimePoint next(TimePoint ready, TimePoint now);
    /// Returns what to dispatch after the sleep, so that smoothing still sees the display's rhythm.
    /// That is `now`, unless the sleep was for low latency.
    TimePoint timestamp(TimePoint now) const;
    /// What the throttle has found out so far. Under a limit that keeps present from ever waiting,
    /// the result may stay `unknown`. A limiter inside present counts as `off`, but still sets the
    /// pace.
    Sync sync() const { return vsync_asked_ && !found_.limiter.found() ? found_.sync : Sync::off; }

private:
    friend class FrameSource;

    static constexpr Duration usual_period{16'666'667};

    /// All that has been learnt since the display last changed.
    struct Findings {
        Sync sync = Sync::unknown;
        /// The loop runs free while there is a probe.
        std::optional<detail::VsyncProbe> probe{};
        /// The display's real period, while `sync` is on and there is no probe.
        std::optional<Duration> period{};
        detail::LateStart late_start{};
        detail::LimiterDetector limiter{};
        /// How many refreshes the loop has gained on the display.
        double lead = 0;
        std::int64_t pictures_until_probe = 0;
        /// The pictures between two probes. The number doubles while probes find no vsync.
        std::int64_t rest = 0;
        /// Whether the game was too slow for the last probe. If so, the next probe begins once the
        /// game keeps up.
        bool was_slow = false;
    };

    /// Says when the picture was really begun, which `FrameSource` knows and `next` does not.
    void begin_picture(TimePoint now);
    void observe(Duration interval, Duration before_present);
    void judge(const detail::VsyncProbe& probe, bool trial_failed);
    void start_probe();
    void end_probe(Sync verdict);
    bool is_slow() const;
    bool can_start_late() const;
    TimePoint next_deadline(TimePoint now, Duration period);

    Duration reported_ = usual_period;
    bool vsync_asked_ = true;
    std::optional<Duration> limit_;

    Findings found_;
    bool has_had_vsync_ = false;
    detail::RecentIntervals recent_;
    std::optional<TimePoint> last_;
    TimePoint deadline_;
    TimePoint earliest_;                 // the last present's return, with a probe's delay
    Duration late_by_{};                 // how long after `earliest_` the picture was begun
    std::optional<TimePoint> late_wake_; // the end of a sleep for low latency
    bool low_latency_ = false;
};

} // namespace updater
