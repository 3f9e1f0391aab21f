#pragma once

#include <cstring>
#include <source_location>

namespace updater::detail {

/// The place in a game's source at which something was scheduled.
using Origin = std::source_location;

/// This is quick, since it compares no text. One line of a header that two source files include may
/// therefore count as two origins.
inline bool is_same(const Origin& a, const Origin& b) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return std::memcmp(&a, &b, sizeof(Origin)) == 0;
}

} // namespace updater::detail
