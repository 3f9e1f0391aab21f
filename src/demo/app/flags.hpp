#pragma once

#include "pace/options.hpp"
#include "game/point.hpp"

#include <updater/rate.hpp>
#include <updater/sync.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace demo {

enum class SceneId : std::uint8_t { race, bomb, stress, fuse };

/// In the order of `SceneId`, which is also the order of the Tab key.
constexpr std::array<std::string_view, 4> scene_names{"Race", "Bomb", "Stress", "Fuse"};

struct Options {
    SceneId scene = SceneId::race;
    updater::Rate fps = 30;
    std::optional<std::uint32_t> seed;
    game::Point size{1280, 720};
    bool vsync = true;
    bool smoothing = true;
    bool headless = false;
    std::optional<std::int64_t> frames;
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> record_trace;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> garden;
    std::optional<std::filesystem::path> data_dir;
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

/// What `--help` or `--version` asks to have printed.
struct Message {
    std::string text;
};

/// A bad flag or value, in one line that names it.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::variant<Options, PaceOptions, Message> parse_command_line(int argc, const char* const* argv);

/// Writes a rate with at most two decimals, such as "30" or "59.94".
std::string rate_text(updater::Rate rate);

} // namespace demo
