#pragma once

#include <updater/handle.hpp>
#include <updater/time.hpp>

#include <cstdint>

namespace updater {

namespace detail {
struct FrameAccess;
}

/// The frame being run. Any function or timer may take it, as `const Frame&`.
class Frame {
public:
    /// The first frame after `start()` is frame 1.
    std::int64_t index = 0;
    /// Game time at this frame's end.
    Duration time{};
    /// One frame's length, rounded down. The time scale does not change it.
    Duration dt{};

    /// Returns `dt` in seconds.
    double seconds() const { return std::chrono::duration<double>{dt}.count(); }
    /// The handle of the function or timer that is being called.
    Handle self() const { return self_; }

private:
    friend struct detail::FrameAccess;

    Handle self_;
    std::uint64_t serial_ = 0;
    TimePoint input_until_ = (TimePoint::max)(); // <windows.h> makes a macro of `max`.
};

namespace detail {

struct FrameAccess {
    static Frame with_self(Frame frame, Handle self) {
        frame.self_ = self;
        return frame;
    }

    /// Input stamped later than this belongs to a later frame of the same refresh.
    static TimePoint input_until(const Frame& frame) { return frame.input_until_; }
    /// Tells a running frame from all others, whatever its index. Any other `Frame` has 0.
    static std::uint64_t serial(const Frame& frame) { return frame.serial_; }
    static void set_input(Frame& frame, std::uint64_t serial, TimePoint until) {
        frame.serial_ = serial;
        frame.input_until_ = until;
    }
};

} // namespace detail
} // namespace updater
