#include "demo/app/flags.hpp"
#include "demo/fuse/store/store.hpp"
#include "files/streams.hpp"

#include <fmt/format.h>

#include <vector>

namespace demo {
namespace {

namespace fs = std::filesystem;

/// A file, and the flag or stream that names it.
struct Use {
    std::string_view role;
    std::optional<fs::path> path;
};

/// A pipe or a device, such as /dev/null, has no content to lose.
bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    if (fs::exists(one, ignored)) {
        return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
    }
    const fs::path full = files::full_path(one);
    return !full.empty() && full == files::full_path(other);
}

void refuse_clashes(std::vector<Use> taken, const std::vector<Use>& outputs) {
    for (const Use& output : outputs) {
        for (const Use& other : taken) {
            if (output.path && other.path && is_same_file(*output.path, *other.path)) {
                throw UsageError{fmt::format("{} would overwrite {}, which is the same file as {}",
                                             output.role, files::to_utf8(*output.path),
                                             other.role)};
            }
        }
        taken.push_back(output);
    }
}

} // namespace

void refuse_overwrites(const Flags& flags) {
    const std::vector<Use> outputs{{"--screenshot", flags.screenshot},
                                   {"--record-trace", flags.record_trace}};
    refuse_clashes({{"--replay", flags.replay}, {"--garden", flags.garden}}, outputs);
    for (const auto& [role, path] : outputs) {
        if (path && Store::owns(flags.data_dir, *path)) {
            throw UsageError{fmt::format("{} would overwrite {}, where Fuse saves its own data",
                                         role, files::to_utf8(*path))};
        }
    }
}

void refuse_overwrites(const pace::PaceOptions& options) {
    // Where the system has these names, they lead to whatever the shell has redirected.
    const fs::path trace = options.trace == "-" ? "/dev/stdin" : options.trace;
    refuse_clashes({{"the trace", trace}}, {{"--plot", options.plot}});
    if (is_same_file(trace, "/dev/stdout")) {
        throw UsageError{"standard output would overwrite the trace, which is the same file"};
    }
}

} // namespace demo
