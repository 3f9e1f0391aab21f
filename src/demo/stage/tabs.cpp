#include "demo/stage/tabs.hpp"

#include "demo/paint/widgets.hpp"

namespace demo {
namespace {

Box tab_box(SceneId scene) {
    constexpr float pitch = 86;
    const float x = tabs_box.x + real(scene) * pitch;
    const bool last = scene == SceneId::fuse;
    return {x, tabs_box.y, last ? tabs_box.right() - x : pitch - 6, tabs_box.h};
}

} // namespace

void draw_tabs(Canvas& canvas, SceneId current) {
    for (std::size_t index = 0; index < scene_names.size(); ++index) {
        const auto scene = static_cast<SceneId>(index);
        draw_tab(canvas, scene == SceneId::fuse ? "Fuse, the game" : scene_names[index],
                 tab_box(scene), scene == current);
    }
}

std::optional<SceneId> tab_at(Vec at) {
    return box_at<SceneId>(at, scene_names.size(), tab_box);
}

SceneId scene_after(SceneId current) {
    return static_cast<SceneId>((static_cast<std::size_t>(current) + 1) % scene_names.size());
}

} // namespace demo
