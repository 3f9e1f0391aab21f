#pragma once

#include <updater/handle.hpp>
#include <updater/time.hpp>

#include <cstdint>

namespace updater {

namespace detail {
struct FrameAccess;

/// Says which input belongs to a frame.
struct InputClaim {
    /// Input stamped later than this belongs to a later frame of the same refresh.
    TimePoint until = (TimePoint::max)(); // <windows.h> makes a macro of `max`.
    /// Tells a running frame from all others, whatever its index. The upper half names its
    /// updater. Any other `Frame` has 0.
    std::uint64_t serial = 0;
    /// The serial of the outermost frame that this one runs within, or else its own.
    std::uint64_t outermost = 0;

    bool is_of_same_updater(const InputClaim& other) const {
        return serial >> 32 == other.serial >> 32;
    }
};

} // namespace detail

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
    detail::InputClaim input_;
};

namespace detail {

struct FrameAccess {
    static Frame with_self(Frame frame, Handle self) {
        frame.self_ = self;
        return frame;
    }

    static const InputClaim& input(const Frame& frame) { return frame.input_; }
    static InputClaim& input(Frame& frame) { return frame.input_; }
};

} // namespace detail
} // namespace updater
