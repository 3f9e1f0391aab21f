#pragma once

// Every number of pacing that was found by trial, in the order in which the rules apply. A length
// of time that is not a `Duration` is counted in refreshes: at 60 Hz, 0.1 means 1.7 ms.

#include <updater/time.hpp>

#include <cstddef>
#include <cstdint>

namespace updater::detail {

constexpr double in_ns(Duration time) {
    return static_cast<double>(time.count());
}

constexpr double ratio(Duration a, Duration b) {
    return in_ns(a) / in_ns(b);
}

} // namespace updater::detail

namespace updater::detail::tuning {

using namespace std::chrono_literals;

// 1. RefreshGrid finds the display's refreshes.

/// A loop that wakes less often than this is on a timer, however regular it is.
inline constexpr Duration longest_period = 70ms;
/// The first guess at the period comes from so many intervals.
inline constexpr std::size_t guessing_intervals = 15;
/// Intervals further than this share from the median are misses and late wake-ups. The share is
/// wide enough for the 2 and 3 ms that a clock in whole milliseconds reads at 360 Hz.
inline constexpr double usual_range = 0.4;
/// A loop within this share of a period counts as keeping to that period.
/// Platforms round: 62.5 Hz may be called 60.
inline constexpr double slack = 1.0 / 16;
/// Of this many wake-ups, one is nearly always prompt, even on a busy machine.
inline constexpr int batch_size = 8;
/// A present that waited for a refresh may seem to return this much before or after the refresh.
inline constexpr double prompt_before = 0.04;
inline constexpr double prompt_after = 0.1;
/// The line remembers about 32 points: enough to average out noise, yet follow a drifting clock.
inline constexpr double fade = 1 - 1.0 / 32;
/// The line is trusted once it has so many points.
inline constexpr int points_to_lock = 5;
/// A period that is a sixteenth too short can fit as well, with a missed refresh in every other
/// batch. So a lock also needs the usual interval to be within this share of the period.
inline constexpr double period_tolerance = 0.03;
/// This many batches in a row that do not fit mean a different display, or none.
inline constexpr int misfits_to_unlock = 4;
/// After a stall or an idle spell the wake-ups soon return to the old grid. If this many
/// wake-ups do not, the display has changed.
inline constexpr int most_strays = 16;

// 2. PictureTracker places each picture on a refresh.

/// An interval this long comes from a slow frame.
inline constexpr double slow_frame = 1.6;
/// No queue covers a longer delay. That is a stall, or an idle host.
inline constexpr double most_covered = 4;
/// A slow frame can end on a refresh by chance, but hardly this often.
inline constexpr int waits_that_prove_a_miss = 3;
/// This many misses in a row that no queue has covered outweigh a sign that there is a queue.
inline constexpr int misses_that_disprove_a_queue = 4;

// 3. VsyncFilter hands on time.

/// How much of an error each refresh corrects, so that noise in the grid averages out.
inline constexpr double gain = 1.0 / 32;
/// Two rates count as multiples if they are this close. 59.94 and 60 Hz differ by 0.001, and so
/// do not count.
inline constexpr double rate_tolerance = 0.0004;
/// How far a refresh is kept from the edges of its slice of a frame, as a share of the slice.
inline constexpr double slice_margin = 0.125;
/// How far the display must have drifted into another slice before the game follows it.
inline constexpr double hysteresis = 0.25;
/// A step that is out by one part in so many does not show.
inline constexpr int unnoticed_part = 8;

// 4. FrameBudget limits the frames that one refresh runs.

/// Refreshes further apart than this no longer feel responsive.
inline constexpr Duration patience = 100ms;

// 5. Throttle, with a VsyncProbe, finds out whether present waits.

/// Filling a queue gains a few refreshes on the display, but not this many.
inline constexpr double suspicious_lead = 5;
/// A probe may gain this many refreshes while it waits for a queue to fill.
inline constexpr double most_lead = 11;
/// A trial has so many plain pictures, and then as many delayed ones.
inline constexpr std::size_t plain_pictures = 4;
/// A probe's delay is one part in so many of a refresh. That stands out from the jitter, and still
/// fits beside the game's work.
inline constexpr int delay_part = 6;
/// Some hosts skip a shorter sleep.
inline constexpr Duration least_delay = 500us;
/// A sleep can end this late, so at shorter periods a doubled interval is no sign of a refresh.
inline constexpr Duration longest_oversleep = 4ms;
/// An uneven busy loop passes up to one trial in five, and so almost never reaches this score.
inline constexpr int decisive_score = 7;
/// A *rest* is the pictures between two probes. The shortest keeps the mean rate within a tenth of
/// the reported one. A probe can be seen, so the rest doubles after each probe that finds nothing.
inline constexpr std::int64_t shortest_rest = 256;
inline constexpr std::int64_t longest_rest = 1 << 16;
/// A compositor begins a new grid now and then too, but seldom twice running after slow pictures.
inline constexpr int grids_that_prove_a_limiter = 2;

// 6. LateStart sleeps for low latency.

/// This much room is left, and as much again for each present that is off the beat for no reason.
inline constexpr double latency_margin = 1.0 / 12;
/// A present that returns this far from its refresh may have made a stutter, or missed the refresh.
inline constexpr double visibly_off_beat = 0.25;
/// The check for a faster display is made this often.
inline constexpr Duration time_between_checks = 3s;
/// The cost of the longest recent picture fades to about a third in this time.
inline constexpr Duration memory_of_work = 5s;
/// A spike, or an extra margin, takes this long to do the same.
inline constexpr Duration memory_of_surprises = 4min;

} // namespace updater::detail::tuning
