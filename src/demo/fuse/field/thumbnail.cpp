#include "demo/fuse/field/looks.hpp"
#include "demo/fuse/field/shot.hpp"

namespace demo {
namespace {

using namespace game::fuse;

/// Returns an empty name for a cell with nothing in it.
std::string_view sprite_of(const Tile& tile) {
    constexpr std::array<std::string_view, 5> plants{"", "petals", "puffball", "snapdragon",
                                                     "gourd"};
    constexpr std::array<std::string_view, 4> pickups{"", "pickup-bomb", "pickup-reach",
                                                      "pickup-time"};
    constexpr std::array<std::string_view, 3> creatures{"snail", "beetle", "frog"};
    if (tile.creature) {
        return creatures.at(static_cast<std::size_t>(*tile.creature));
    }
    return tile.plant != Plant::none ? plants.at(static_cast<std::size_t>(tile.plant))
                                     : pickups.at(static_cast<std::size_t>(tile.pickup));
}

} // namespace

void draw_garden_map(Canvas& canvas, const Garden& garden, Box box) {
    const field::Scenery colors = field::scenery_of(garden.look);
    const std::array grounds{colors.lawn, colors.path,
                             field::blend(colors.hedge, palette::ink, 0.3F), colors.water};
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
