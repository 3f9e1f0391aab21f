#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace demo {

enum class SceneId : std::uint8_t { race, bomb, stress, fuse };

/// In the order of `SceneId`, which is also the order of the Tab key.
constexpr std::array<std::string_view, 4> scene_names{"Race", "Bomb", "Stress", "Fuse"};

} // namespace demo
