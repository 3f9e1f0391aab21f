#include "demo/fuse/field/shot.hpp"

namespace demo {
namespace {

using namespace game::fuse;

/// Returns an empty name for a cell with nothing in it.
std::string_view sprite_of(const Tile& tile) {
    if (tile.creature) {
        return field::sprite_of(*tile.creature);
    }
    switch (tile.plant) {
    case Plant::daisy:
        return "petals";
    case Plant::puffball:
        return "puffball";
    case Plant::snapdragon:
        return "snapdragon";
    case Plant::gourd:
        return "gourd";
    case Plant::none:
        break;
    }
    return field::sprite_of(tile.pickup);
}

} // namespace

void draw_thumbnail(Canvas& canvas, const Garden& garden, Box box) {
    const field::Scenery colors = field::scenery_of(garden.look);
    const std::array grounds{colors.lawn, colors.path, blend(colors.hedge, palette::ink, 0.3F),
                             colors.water};
    const Vec size{box.w / grid.x, box.h / grid.y};
    const auto centre = [&](game::Point at) {
        return box.corner() + Vec{(real(at.x) + 0.5F) * size.x, (real(at.y) + 0.5F) * size.y};
    };
    for_each_cell([&](game::Point at) {
        const Tile& tile = garden.tiles[at];
        canvas.fill(Box::around(centre(at), size),
                    pops(tile.plant) ? colors.soil
                                     : grounds.at(static_cast<std::size_t>(tile.ground)));
    });
    for_each_cell([&](game::Point at) {
        const Tile& tile = garden.tiles[at];
        if (const std::string_view name = sprite_of(tile); !name.empty()) {
            canvas.sprite(name, centre(at), size.x * 1.1F,
                          {.degrees = field::degrees_of(tile.way)});
        }
    });
    canvas.sprite("body", centre(garden.start), size.x * 1.3F, {.tint = palette::cream});
    canvas.sprite("hat", centre(garden.start) - Vec{0, size.y / 2}, size.x * 1.3F);
}

} // namespace demo
