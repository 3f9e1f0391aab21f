#pragma once

#include "demo/stage/scene_id.hpp"
#include "game/point.hpp"
#include "pace/options.hpp"

#include <updater/rate.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

namespace demo {

/// What the command line asks of the demo.
struct Flags {
    SceneId scene = SceneId::race;
    updater::Rate fps = 30;
    std::optional<std::uint32_t> seed;
    game::Point size{1280, 720};
    bool vsync = true;
    bool low_latency = true; // in Fuse
    bool smoothing = true;
    bool headless = false;
    std::optional<std::int64_t> frames;
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> record_trace;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> garden;
    std::optional<std::filesystem::path> data_dir;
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

std::variant<Flags, pace::PaceOptions, Message> parse_command_line(int argc,
                                                                   const char* const* argv);

/// These throw a `UsageError` if a file that the run would write is also one that it reads, one
/// that it writes for another flag, or one of Fuse's saved files. They see through links and
/// different spellings of a path.
void refuse_overwrites(const Flags& flags);
void refuse_overwrites(const pace::PaceOptions& options);

} // namespace demo
