#pragma once

#include <cstdint>

namespace updater {

namespace detail {
class HandleTable;
}

/// Names one function, timer, script or listener. A handle owns nothing, and is harmless once
/// the thing that it names has gone.
class Handle {
public:
    /// Names nothing.
    constexpr Handle() = default;

    friend constexpr bool operator==(Handle, Handle) = default;

private:
    friend class detail::HandleTable;

    constexpr Handle(std::uint64_t serial, std::uint32_t slot, std::uint32_t owner)
        : serial_{serial}, slot_{slot}, owner_{owner} {}

    std::uint64_t serial_ = 0;
    std::uint32_t slot_ = 0;
    std::uint32_t owner_ = 0;
};

} // namespace updater
