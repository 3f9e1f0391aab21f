#pragma once

#include <updater/rate.hpp>
#include <updater/sync.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace pace {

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

struct PaceOptions {
    std::filesystem::path trace; // It is "-" for standard input.
    updater::Rate fps = 60;
    bool smoothing = true;
    /// If it is given, it overrides what the log says.
    std::optional<updater::Sync> sync;
    LogOptions log;
    std::optional<std::filesystem::path> plot;
};

} // namespace pace
