#include "demo/fuse/field/field_view.hpp"

#include "demo/fuse/field/layers.hpp"

#include <algorithm>

namespace demo {
namespace {

/// Whether a hat or a fuse rises from the top row into the sky.
bool reaches_sky(const game::fuse::World& world) {
    const auto in_top_row = [](const game::fuse::Actor& actor) {
        return game::fuse::cell_at(actor.at()).y == 0;
    };
    return in_top_row(world.player) || std::ranges::any_of(world.bombs, in_top_row);
}

} // namespace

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
        // The headline reads best above the powers' tints, but must not hide the player.
        const bool headline_behind = reaches_sky(shot.world);
        if (headline_behind) {
            draw_headline(shot);
        }
        draw_actors(shot);
        draw_powers(shot);
        draw_effects(shot);
        if (!headline_behind) {
            draw_headline(shot);
        }
        draw_labels(shot);
    });
}

} // namespace demo
