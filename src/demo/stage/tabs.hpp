#pragma once

// The row of tabs at the top left of the page, one for each scene.

#include "demo/paint/canvas.hpp"
#include "demo/stage/scene_id.hpp"

#include <optional>

namespace demo {

constexpr Box tabs_box{16, 14, 412, 32};

void draw_tabs(Canvas& canvas, SceneId current);
std::optional<SceneId> tab_at(Vec at);
/// The scene that the Tab key leads to.
SceneId scene_after(SceneId current);

} // namespace demo
