#include "demo/fuse/field/field_view.hpp"

#include "demo/fuse/field/layers.hpp"

namespace demo {

Vec on_page(game::Point position) {
    return field_box.corner() - field::view.corner() + field::to_lawn(position);
}

void draw_field(Canvas& canvas, const Match& match, FieldStyle style) {
    const field::Shot shot{canvas, match, style};
    const float shake = match.loop().paused() ? 0 : match.shake() * (style.calm ? 0.15F : 1);
    const Vec shift = heading(real(match.loop().frame() % 100) * 0.37F) * shake;
    canvas.inside(field_box, shift - field::view.corner(), [&] {
        draw_backdrop(shot);
        draw_forecast(shot);
        draw_danger(shot);
        draw_plants(shot);
        draw_actors(shot);
        draw_powers(shot);
        draw_effects(shot);
        draw_labels(shot);
    });
}

} // namespace demo
