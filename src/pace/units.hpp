#pragma once

#include "pace/options.hpp"

#include <optional>
#include <string_view>

namespace pace {

/// The unit that a heading names, as in "time_ns", "Time (s)" or "TimeInSeconds".
std::optional<TimeUnit> unit_in(std::string_view heading);

} // namespace pace
