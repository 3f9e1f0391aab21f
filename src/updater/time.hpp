#pragma once

#include <chrono>

namespace updater {

using TimePoint = std::chrono::steady_clock::time_point;
using Duration = std::chrono::nanoseconds;

} // namespace updater
