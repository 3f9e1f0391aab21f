#include <updater/detail/pacing/tuning.hpp>
#include <updater/throttle.hpp>

#include <algorithm>
#include <utility>

namespace updater {
namespace {

namespace tuning = detail::tuning;

} // namespace

void Throttle::set_display(Duration reported_period, bool vsync_asked) {
    const Duration period = reported_period > Duration::zero()
                                ? std::min<Duration>(reported_period, std::chrono::seconds{1})
                                : usual_period;
    if (std::exchange(reported_, period) != period) {
        found_ = {};
    }
    vsync_asked_ = vsync_asked;
}

void Throttle::set_limit(std::optional<Rate> limit) {
    std::optional<Duration> period;
    if (limit) {
        period = Duration{std::chrono::seconds{limit->denominator()}} / limit->numerator();
    }
    if (std::exchange(limit_, period) != period) {
        found_.pictures_until_probe = 0; // The old limit may have hidden a vsync.
        found_.rest = 0;
    }
}

TimePoint Throttle::next(TimePoint now) {
    if (low_latency_) {
        detail::throw_logic_error("updater: low latency must know what a picture costs, so call "
                                  "next(ready, now), where `ready` is when present was called");
    }
    return next(now, now);
}

TimePoint Throttle::next(TimePoint ready, TimePoint now) {
    const std::optional<TimePoint> last = std::exchange(last_, now);
    if (vsync_asked_ && last && now >= *last) {
        observe(now - *last, ready - *last);
    }
    const bool paced = limit_ || !vsync_asked_ || (found_.sync == Sync::off && !found_.probe);
    const TimePoint deadline = paced ? next_deadline(now, limit_.value_or(reported_)) : now;
    earliest_ = now + (vsync_asked_ && found_.probe ? found_.probe->delay() : Duration::zero());
    TimePoint wake = std::max(deadline, earliest_);
    late_wake_.reset();
    if (low_latency_ && can_start_late()) {
        const TimePoint start =
            found_.late_start.next(ready, now, *found_.period, recent_.median());
        if (start > wake) {
            wake = start;
            late_wake_ = start;
        }
    }
    begin_picture(wake);
    return wake;
}

TimePoint Throttle::timestamp(TimePoint now) const {
    const bool woke_as_told = late_wake_ && now >= *last_ && now < *late_wake_ + reported_;
    return woke_as_told ? *last_ : now;
}

void Throttle::begin_picture(TimePoint now) {
    late_by_ =
        std::clamp<Duration>(now - earliest_, -tuning::longest_period, tuning::longest_period);
}

void Throttle::observe(Duration interval, Duration before_present) {
    if (interval > Duration::zero()) {
        recent_.add(interval);
    }
    const double refreshes = detail::ratio(interval, found_.period.value_or(reported_));
    found_.lead = std::max(found_.lead + 1 - tuning::slack - refreshes, 0.0);
    if (found_.probe) {
        judge(*found_.probe, found_.probe->add(interval, late_by_));
        return;
    }

    const bool outran = found_.lead > tuning::suspicious_lead;
    if (found_.sync == Sync::on) {
        found_.limiter.add(interval, before_present, recent_.median());
        if (outran) {
            start_probe();
        }
    } else if (found_.sync == Sync::unknown && outran) {
        end_probe(Sync::off);
    } else if (--found_.pictures_until_probe <= 0 || (found_.was_slow && !is_slow())) {
        start_probe();
    }
}

void Throttle::judge(const detail::VsyncProbe& probe, bool trial_failed) {
    if (probe.score() == tuning::decisive_score) {
        found_ = {.sync = Sync::on, .period = probe.period()};
        has_had_vsync_ = true;
    } else if (trial_failed && probe.score() <= 0 && found_.lead > tuning::most_lead) {
        end_probe(Sync::off);
    } else if (probe.score() == -tuning::decisive_score) {
        end_probe(found_.sync == Sync::off ? Sync::off : Sync::unknown);
    }
}

void Throttle::start_probe() {
    found_.probe.emplace();
    found_.was_slow = is_slow();
    found_.period.reset();
    found_.lead = 0;
}

/// A probe has found no vsync. If the game or the limit is slower than the display, that proves
/// nothing, since present had no reason to wait.
void Throttle::end_probe(Sync verdict) {
    // A vsync that has worked before is expected back, as when a window is minimised.
    const std::int64_t longest =
        has_had_vsync_ && verdict == Sync::off ? tuning::shortest_rest : tuning::longest_rest;
    const std::int64_t rest = std::clamp(2 * found_.rest, tuning::shortest_rest, longest);
    found_ = {
        .sync = verdict, .pictures_until_probe = rest, .rest = rest, .was_slow = found_.was_slow};
}

bool Throttle::is_slow() const {
    return detail::ratio(recent_.median(), reported_) > 1 + tuning::slack;
}

/// Under a limit below the display's rate, the loop already sleeps before each picture.
bool Throttle::can_start_late() const {
    return vsync_asked_ && found_.period &&
           (!limit_ || detail::ratio(*limit_, *found_.period) < 1 + tuning::slack);
}

/// Deadlines are absolute, so that waking late does not slow the rate. A deadline that is more
/// than a period overdue is given up, so that no burst follows a stall.
TimePoint Throttle::next_deadline(TimePoint now, Duration period) {
    deadline_ = now < deadline_ + 2 * period ? std::min(deadline_, now) + period : now;
    return deadline_;
}

} // namespace updater
