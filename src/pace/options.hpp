#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace demo {

/// Each value is the power of ten that turns the unit into milliseconds.
enum class TimeUnit : std::int8_t { s = 3, ms = 0, us = -3, ns = -6 };

/// What the user says about a log. Whatever is left out is taken from the file.
struct LogOptions {
    /// A name, or a number from 1.
    std::optional<std::string> column{};
    std::optional<TimeUnit> unit{};
    /// Whether the column holds the time between frames, and not the time of each.
    bool intervals = false;
    /// A name or a process ID.
    std::optional<std::string> program{};
    std::optional<std::string> swap_chain{};
};

} // namespace demo
