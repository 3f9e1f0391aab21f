#include "demo/stage/tabs.hpp"

namespace demo {
namespace {

Box tab_box(std::size_t index) {
    constexpr float pitch = 86;
    const float x = tabs_box.x + real(index) * pitch;
    const bool last = index + 1 == scene_names.size();
    return {x, tabs_box.y, last ? tabs_box.right() - x : pitch - 6, tabs_box.h};
}

} // namespace

void draw_tabs(Canvas& canvas, SceneId current) {
    for (std::size_t index = 0; index < scene_names.size(); ++index) {
        const Box tab = tab_box(index);
        const bool lit = static_cast<SceneId>(index) == current;
        canvas.panel(tab, 16, lit ? palette::sun : palette::slate);
        const bool is_game = static_cast<SceneId>(index) == SceneId::fuse;
        canvas.text(is_game ? "Fuse, the game" : scene_names[index], tab.centre(),
                    Canvas::small_text, lit ? palette::ink : palette::mist, Align::centre);
    }
}

std::optional<SceneId> tab_at(Vec at) {
    for (std::size_t index = 0; index < scene_names.size(); ++index) {
        if (tab_box(index).contains(at)) {
            return static_cast<SceneId>(index);
        }
    }
    return std::nullopt;
}

SceneId scene_after(SceneId current) {
    return static_cast<SceneId>((static_cast<std::size_t>(current) + 1) % scene_names.size());
}

} // namespace demo
