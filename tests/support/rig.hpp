#pragma once

#include "still_clock.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <string>
#include <utility>

namespace support {

/// An updater on a made-up display, started and at time zero.
struct Rig {
    explicit Rig(updater::Rate fps = 60, updater::Config config = {.smoothing = false},
                 updater::TimePoint zero = {})
        : loop{source, config}, now{zero}, origin_{zero} {
        source.set_clock(still_clock);
        source.set_sync(updater::Sync::on);
        loop.start(fps);
        source.dispatch(now);
    }

    /// Refresh k comes at k / hz, rounded down to a nanosecond. Returns the frames that ran.
    std::int64_t refresh(std::int64_t count = 1) {
        const std::int64_t before = loop.frame();
        while (count-- > 0) {
            const updater::Duration cycle = std::chrono::seconds{hz.denominator()};
            now = origin_ + cycle * ++refreshes_ / hz.numerator();
            source.dispatch(now);
        }
        return loop.frame() - before;
    }

    std::int64_t seconds(std::int64_t count) {
        return refresh(count * hz.numerator() / hz.denominator());
    }

    /// One refresh after `interval`; the regular ones go on from there.
    std::int64_t jump(updater::Duration interval) {
        const std::int64_t before = loop.frame();
        origin_ = now += interval;
        refreshes_ = 0;
        source.dispatch(now);
        return loop.frame() - before;
    }

    /// A function that writes `letter` to the log.
    auto writer(char letter) {
        return [this, letter] { log += letter; };
    }

    /// Runs one refresh, and returns what was written since the last call.
    std::string next_log() {
        refresh();
        return std::exchange(log, {});
    }

    std::string log;
    updater::FrameSource source;
    updater::Updater loop;
    updater::Rate hz = 60;
    updater::TimePoint now;

private:
    updater::TimePoint origin_;
    std::int64_t refreshes_ = 0;
};

/// Calls `action` when the last copy of the result is destroyed.
template <class Action>
std::shared_ptr<void> on_destroy(Action action) {
    return {nullptr, [action](void*) mutable { action(); }};
}

} // namespace support
