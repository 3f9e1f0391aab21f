#pragma once

#include "demo/lessons/load.hpp"
#include "demo/stage/scene_id.hpp"

#include <updater/rate.hpp>

#include <array>
#include <cstdint>

namespace demo {

/// What covers a part of the exhibit.
enum class Panel : std::uint8_t { none, details, census };

/// The rate and switches that one lesson hands on to the next. Fuse knows nothing of them.
struct Switches {
    updater::Rate fps;
    bool smoothing = true;
    double time_scale = 1;
    bool interpolate = true;
    Panel panel = Panel::none;
    Load load{};
    /// How far the reader has come in each lesson, by `SceneId`.
    std::array<int, scene_names.size()> steps{};
};

} // namespace demo
