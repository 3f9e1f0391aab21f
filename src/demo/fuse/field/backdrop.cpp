#include "demo/fuse/field/layers.hpp"
#include "game/fuse/pests.hpp"

#include <string>

namespace demo::field {
namespace {

using namespace palette;
using namespace game::fuse;
using game::Point;

/// What lies on the ground of a cell for the whole round.
enum class Cover : char { none, bed, mark, lily_pad };

class Backdrop {
public:
    explicit Backdrop(const Shot& shot)
        : canvas_{shot.canvas}, look_{shot.look}, colors_{scenery_of(look_)},
          terrain_{shot.world.terrain} {
        const World& world = shot.world;
        for_each_cell([&](Point at) {
            if (world.plot_at[at] != nullptr && pops(world.plot_at[at]->plant)) {
                cover_[at] = Cover::bed;
            } else if (shot.style.marks && world.has_mark(at)) {
                cover_[at] = Cover::mark;
            }
        });
        for (const Pest& pest : world.pests) {
            if (is_friend(world, pest)) {
                cover_[cell_at(pest.at())] = Cover::lily_pad;
            }
        }
    }

    /// Two backdrops look the same if this is the same.
    std::string content() const {
        std::string all(1, static_cast<char>(look_));
        for_each_cell([&](Point at) {
            all += {static_cast<char>(terrain_[at]), static_cast<char>(cover_[at])};
        });
        return all;
    }

    void paint() const {
        draw_horizon(canvas_, look_);
        draw_lawn();
        draw_paths();
        draw_ponds();
        draw_beds();
        draw_hedges();
        draw_border(canvas_, look_);
        for_each_cell([&](Point at) {
            if (cover_[at] == Cover::mark) {
                canvas_.sprite("mark", centre_of(at), 38);
            } else if (cover_[at] == Cover::lily_pad) {
                draw_lily_pad(at);
            }
        });
    }

private:
    Grid<bool> cells_of(Ground ground) const {
        Grid<bool> cells;
        for_each_cell([&](Point at) { cells[at] = terrain_[at] == ground; });
        return cells;
    }

    /// Fills the cells as one shape with round corners, `inset` from its edge and `drop` lower.
    void fill_joined(const Grid<bool>& cells, float inset, float drop, Color color) const {
        const auto has = [&](Point at) { return on_grid(at) && cells[at]; };
        const float side = cell - 2 * inset;
        for_each_cell([&](Point at) {
            if (!has(at)) {
                return;
            }
            const Vec centre = centre_of(at) + Vec{0, drop};
            const bool right = has(at + Point{1, 0});
            const bool below = has(at + Point{0, 1});
            canvas_.panel(Box::around(centre, {side, side}), 15 - inset, color);
            if (right) {
                canvas_.fill({centre.x, centre.y - side / 2, cell, side}, color);
            }
            if (below) {
                canvas_.fill({centre.x - side / 2, centre.y, side, cell}, color);
            }
            if (right && below && has(at + Point{1, 1})) {
                canvas_.fill({centre.x, centre.y, cell, cell}, color);
            }
        });
    }

    /// A place within `spread` of a cell's middle, which is always the same for one `index`.
    static Vec somewhere_in(Point at, int index, float spread) {
        const int seed = at.y * grid.x + at.x;
        const Vec part{scatter(seed, 2 * index) - 0.5F, scatter(seed, 2 * index + 1) - 0.5F};
        return centre_of(at) + part * (2 * spread);
    }

    static bool one_in(int odds, Point at) { return scatter(at.x + 40, at.y) * real(odds) < 1; }

    void draw_lawn() const {
        for_each_cell([&](Point at) {
            canvas_.fill(Box::around(centre_of(at), {cell, cell}),
                         (at.x + at.y) % 2 == 0 ? colors_.lawn : colors_.mown);
            if (one_in(3, at)) {
                canvas_.sprite("tuft", somewhere_in(at, 0, 13), 16,
                               {.tint = faded(colors_.blades, 0.5F)});
            }
        });
        canvas_.fill({0, 0, lawn_box.w, 5}, faded(ink, 0.2F));
        if (look_ != Look::day) {
            const bool dusk = look_ == Look::dusk;
            canvas_.sprite(
                "glow", {dusk ? 880.0F : 640.0F, dusk ? 0.0F : 220.0F}, 1000,
                {.tint = dusk ? faded(coral, 0.3F) : faded(sky, 0.14F), .stretch = 0.7F});
        }
    }

    void draw_paths() const {
        const Grid<bool> cells = cells_of(Ground::path);
        fill_joined(cells, 2, 0, blend(colors_.path, colors_.lawn, 0.55F));
        fill_joined(cells, 5, 0, colors_.path);
        for_each_cell([&](Point at) {
            for (int stone = 0; cells[at] && stone < 3; ++stone) {
                canvas_.sprite("disc", somewhere_in(at, stone, 12), 5 + 2 * real(stone),
                               {.tint = blend(colors_.path, stone == 0 ? ink : cream, 0.18F),
                                .stretch = 0.7F});
            }
        });
    }

    void draw_ponds() const {
        const Grid<bool> cells = cells_of(Ground::pond);
        fill_joined(cells, -1, 0, blend(colors_.path, cream, 0.2F));
        fill_joined(cells, 2, 0, blend(colors_.water, ink, 0.55F));
        fill_joined(cells, 4, 2, blend(colors_.water, cream, 0.22F));
        fill_joined(cells, 8, 2, colors_.water);
        const Color glint = blend(colors_.water, look_ == Look::dusk ? pumpkin : cream, 0.5F);
        for_each_cell([&](Point at) {
            if (cells[at]) {
                const Vec ripple = somewhere_in(at, 1, 7);
                canvas_.panel(Box::around(ripple, {14, 2}), 1, glint);
                canvas_.panel(Box::around(ripple + Vec{5, 5}, {8, 2}), 1, glint);
            }
        });
    }

    void draw_beds() const {
        Grid<bool> cells;
        for_each_cell([&](Point at) {
            cells[at] = cover_[at] == Cover::bed && terrain_[at] != Ground::pond;
        });
        fill_joined(cells, 2, 0, blend(colors_.soil, ink, 0.35F));
        fill_joined(cells, 4, 1, colors_.soil);
        for_each_cell([&](Point at) {
            for (int clod = 0; cells[at] && clod < 3; ++clod) {
                canvas_.sprite("disc", somewhere_in(at, clod, 13), 4,
                               {.tint = blend(colors_.soil, cream, 0.14F)});
            }
        });
    }

    /// A hedge has a dark front and a leafy top, so that it looks tall enough to stop a blast.
    void draw_hedges() const {
        const Grid<bool> cells = cells_of(Ground::hedge);
        fill_joined(cells, 0, 4, blend(colors_.lawn, ink, 0.4F));
        fill_joined(cells, 0, 0, ink);
        fill_joined(cells, 0, -6, ink);
        fill_joined(cells, 2, 0, blend(colors_.hedge, ink, 0.5F));
        fill_joined(cells, 2, -6, blend(colors_.hedge, colors_.blades, 0.3F));
        fill_joined(cells, 4, -6, colors_.hedge);
        for_each_cell([&](Point at) {
            for (int sprig = 0; cells[at] && sprig < 4; ++sprig) {
                const Vec corner{sprig % 2 == 0 ? -9.0F : 9.0F, sprig < 2 ? -15.0F : 3.0F};
                const Vec place = somewhere_in(at, sprig, 3) + corner;
                const float light = 0.15F + 0.3F * scatter(at.x * 4 + sprig, at.y);
                canvas_.sprite("leaves", place, 20,
                               {.tint = blend(colors_.hedge, colors_.blades, light),
                                .mirrored = (at.x + sprig) % 3 == 0});
            }
        });
    }

    /// The arrows show the cells from which the frog will kick a bomb, and which way.
    void draw_lily_pad(Point at) const {
        canvas_.sprite("lily-pad", centre_of(at) + Vec{0, 5}, 52);
        for (const Point way : directions) {
            const Point from = at + way;
            if (walkable(terrain_, from) && end_of_line(terrain_, from, way) != from) {
                for (const float along : {-6.0F, 7.0F}) {
                    canvas_.sprite("chevron", centre_of(from) + to_vec(way) * along, 20,
                                   {.tint = sky, .degrees = degrees_of(way)});
                }
            }
        }
    }

    Canvas& canvas_;
    Look look_;
    Scenery colors_;
    const Terrain& terrain_;
    Grid<Cover> cover_;
};

} // namespace

void draw_backdrop(const Shot& shot) {
    const Backdrop backdrop{shot};
    shot.canvas.cached("field", shaken_view, backdrop.content(), [&] { backdrop.paint(); });
}

} // namespace demo::field
