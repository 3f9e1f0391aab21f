#pragma once

#include <updater/time.hpp>

namespace support {

/// A clock to lend to a source. No frame takes any time on it, however slow the machine is.
inline updater::TimePoint still_clock() {
    return {};
}

} // namespace support
