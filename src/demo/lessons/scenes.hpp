#pragma once

#include "demo/stage/scene.hpp"

#include <memory>

namespace demo {

std::unique_ptr<Scene> make_race_scene(Stage& stage);
std::unique_ptr<Scene> make_bomb_scene(Stage& stage);
std::unique_ptr<Scene> make_stress_scene(Stage& stage);

} // namespace demo
