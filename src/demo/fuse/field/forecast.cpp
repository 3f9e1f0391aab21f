// What is going to happen, drawn on the ground.

#include "demo/fuse/field/layers.hpp"
#include "demo/fuse/field/rings.hpp"

namespace demo::field {
namespace {

using namespace palette;
using namespace game::fuse;
using game::Point;

/// Draws a line round the cells that are reached. Each side of a cell gets a stroke of `length`.
void outline(Canvas& canvas, const Grid<int>& reached_at, float length, Color color) {
    for (const float edge : {2.0F, 0.0F}) {
        for_each_cell([&](Point at) {
            for (const Point way : directions) {
                if (reached_at[at] > 0 && (!on_grid(at + way) || reached_at[at + way] == 0)) {
                    const Vec size = way.x != 0 ? Vec{2, length} : Vec{length, 2};
                    canvas.fill(Box::around(centre_of(at) + to_vec(way) * (cell / 2),
                                            size + Vec{edge, edge} * 1.5F),
                                edge > 0 ? faded(ink, 0.6F) : color);
                }
            }
        });
    }
}

/// A row of arrows shows how a frog will send a bomb.
void draw_route(Canvas& canvas, const Happening& kick) {
    const Point gap = cell_at(kick.to) - cell_at(kick.at);
    const Point way{std::clamp(gap.x, -1, 1), std::clamp(gap.y, -1, 1)};
    for (int step = 1; step <= std::max(std::abs(gap.x), std::abs(gap.y)); ++step) {
        canvas.sprite("arrow-right", centre_of(cell_at(kick.at) + way * step), 24,
                      {.tint = cream, .degrees = degrees_of(way)});
    }
}

} // namespace

void draw_forecast(const Shot& shot) {
    const Grid<int>& burning = shot.match.forecast().reached_at;
    const Grid<int>& aimed = shot.outlook().reached_at;
    for_each_cell([&](Point at) {
        // Water has to stay blue, or it would look like a way to walk.
        if (burning[at] + aimed[at] > 0 && shot.world.terrain[at] != Ground::pond) {
            shot.canvas.sprite("tile", centre_of(at), cell - 4,
                               {.tint = faded(burning[at] > 0 ? sun : cream, 0.2F)});
        }
    });
    if (aimed != burning) {
        outline(shot.canvas, aimed, cell / 2, cream);
    }
    outline(shot.canvas, burning, cell + 2, sun);
    for (const Happening& kick : shot.outlook().kicks) {
        draw_route(shot.canvas, kick);
    }
}

void draw_danger(const Shot& shot) {
    const World& world = shot.world;
    for (const Bomb& bomb : world.bombs) {
        // A bomb that has been kicked is a danger where it will stop.
        const Vec at = to_lawn(bomb.kicked_to.value_or(bomb.at()));
        const float burnt = 1 - shot.part_left(bomb.fuse, world.rules.fuse_frames);
        const Ring reach{
            .centre = at, .radius = to_lawn(bomb.reach), .width = 10, .shelter = &world.terrain};
        Ring fuse = reach;
        fuse.radius = std::lerp(cell / 2, reach.radius, burnt);
        fuse.color = faded(bomb.bubbled ? sky : coral, 0.55F);
        fuse.width = 8;
        draw_disc(shot.canvas, fuse);
        draw_dotted(shot.canvas, reach);
        fuse.color = cream;
        draw_solid(shot.canvas, fuse);
    }
}

} // namespace demo::field
