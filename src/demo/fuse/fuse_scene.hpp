#pragma once

#include "demo/stage/scene.hpp"

#include <memory>

namespace demo {

std::unique_ptr<Scene> make_fuse_scene(Stage& stage);

} // namespace demo
