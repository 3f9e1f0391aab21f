#pragma once

#include "demo/fuse/store/store.hpp"
#include "demo/stage/scene.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace demo {

/// What the command line says about Fuse.
struct FuseSetup {
    std::optional<std::filesystem::path> garden_file;
    std::optional<std::filesystem::path> replay_file;
    bool smoothing = true;
    /// The first visit opens the garden or the replay. A later one begins at the title.
    bool first_visit = true;
};

std::unique_ptr<Scene> make_fuse_scene(Stage& stage, Store& store, const FuseSetup& setup);

} // namespace demo
