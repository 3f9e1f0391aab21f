#include "demo/fuse/screens/map_view.hpp"

#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/field/looks.hpp"
#include "demo/fuse/screens/card.hpp"
#include "demo/fuse/store/challenge.hpp"
#include "demo/paint/figures.hpp"
#include "demo/paint/widgets.hpp"
#include "game/fuse/formats/gardens.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::fuse;
using field::Scenery;

constexpr Box land{16, 60, 1248, 384};
constexpr Box details{16, 456, 1248, 208};
constexpr float stop_size = 60;
constexpr Color sand{0xD9, 0xB9, 0x86, 255};

float last_stop() {
    return real(built_in_gardens().size() - 1);
}

/// The point of the path that is `along` stops from the first, from the land's corner.
Vec on_path(float along) {
    constexpr float margin = 72;
    return {margin + along * (land.w - 2 * margin) / std::max(last_stop(), 1.0F),
            246 + 62 * heading(along / 3.6F + 0.1F).y};
}

/// The colour of one part of the scenery, which fades from garden to garden.
Color land_color(float x, Color Scenery::*part) {
    const float along =
        std::clamp((x - on_path(0).x) / (on_path(1).x - on_path(0).x), 0.0F, last_stop());
    const auto color_at = [&](float stop) {
        const Look look = built_in_gardens().at(static_cast<std::size_t>(stop)).look;
        return field::scenery_of(look).*part;
    };
    return blend(color_at(std::floor(along)), color_at(std::ceil(along)),
                 along - std::floor(along));
}

float horizon_at(float x) {
    return 92 + 12 * heading(x / 430).y + 5 * heading(x / 170).y;
}

/// Whether scenery at this point would crowd the path or one of its stops.
bool near_path(Vec at) {
    const float along = (at.x - on_path(0).x) / (on_path(1).x - on_path(0).x);
    const Vec from_stop = at - on_path(std::round(along));
    return std::abs(at.y - on_path(along).y) < 44 ||
           (std::abs(from_stop.x) < 60 && std::abs(from_stop.y) < 90);
}

void draw_sky_and_hills(Canvas& canvas) {
    constexpr int strip = 2;
    for (int left = 0; real(left) < land.w; left += strip) {
        const float x = real(left);
        const float far_hills = 66 + 16 * heading(x / 310 + 0.4F).y + 6 * heading(x / 120).y;
        const Color sky_color =
            blend(land_color(x, &Scenery::zenith), land_color(x, &Scenery::horizon), 0.7F);
        canvas.fill({x, 0, strip, land.h}, sky_color);
        canvas.fill({x, far_hills, strip, land.h},
                    blend(sky_color, land_color(x, &Scenery::lawn), 0.5F));
        canvas.fill({x, horizon_at(x), strip, land.h}, land_color(x, &Scenery::lawn));
    }
    draw_orb(canvas, {170, 30}, 42, sun);
    draw_night_stars(canvas, {land.w - 380, 4, 380, 40});
    draw_orb(canvas, {1090, 26}, 34, cream);
}

void draw_land(Canvas& canvas) {
    draw_sky_and_hills(canvas);
    for (int bush = 0; bush < 46; ++bush) {
        const float x = land.w * scatter(bush, 5);
        canvas.sprite("bush", {x, horizon_at(x)}, 26 + 22 * scatter(bush, 6),
                      {.tint = blend(land_color(x, &Scenery::lawn), leaf, 0.15F)});
    }
    constexpr int things = 150;
    for (int index = 0; index < things; ++index) {
        const Vec at{land.w * scatter(index, 0), 126 + (land.h - 136) * real(index) / things};
        if (near_path(at)) {
            continue;
        }
        if (index % 3 == 0) {
            draw_daisy(canvas, at, 28, index / 3, 0);
        } else {
            canvas.sprite("tuft", at, 20, {.tint = faded(leaf, 0.45F)});
        }
    }
}

/// The path is trodden as far as the last garden that is open, and only marked out beyond it.
void draw_path(Canvas& canvas, const Progress& progress) {
    for (std::size_t to = 1; to < built_in_gardens().size(); ++to) {
        const bool open = is_open(progress, to);
        const int steps = open ? 60 : 8;
        for (int step = 1; step < steps; ++step) {
            canvas.sprite("disc", on_path(real(to) - real(step) / real(steps)), open ? 20 : 8,
                          {.tint = open ? sand : faded(sand, 0.6F)});
        }
    }
}

/// Says which gardens are open, which is all that the land's picture depends on.
std::string open_gardens(const Progress& progress) {
    std::string open;
    for (std::size_t index = 0; index < built_in_gardens().size(); ++index) {
        open += is_open(progress, index) ? '+' : '-';
    }
    return open;
}

void draw_stop(Canvas& canvas, const Progress& progress, std::size_t index, MapCursor cursor) {
    const Vec at = on_path(real(index));
    const int stars = best_of(progress.gardens, built_in_gardens()[index].name).stars;
    const bool open = is_open(progress, index);
    if (index == cursor.selected) {
        canvas.sprite("disc", at, stop_size + 18 + 3 * heading(cursor.time / 50).y, {.tint = sun});
    }
    canvas.sprite("disc", at, stop_size + 6, {.tint = ink});
    canvas.sprite("disc", at, stop_size, {.tint = !open ? steel : stars > 0 ? leaf : cream});
    if (!open) {
        canvas.sprite("lock", at, 28, {.tint = mist});
        return;
    }
    canvas.text(fmt::format("{}", index + 1), at, 28, ink, Align::centre);
    canvas.panel(Box::around(at + Vec{0, 44}, {74, 26}), 13, slate);
    draw_stars(canvas, at + Vec{0, 44}, 20, stars);
}

void draw_details(Canvas& canvas, const Progress& progress, std::size_t index) {
    const Garden& garden = built_in_gardens().at(index);
    const Box picture{details.x + 20, details.y + 20, 364, 168};
    const Vec text{picture.right() + 28, details.y + 40};
    canvas.panel(details, 12, slate);
    canvas.text(fmt::format("{}  {}", index + 1, garden.title), text, 28, sun);
    if (!is_open(progress, index)) {
        canvas.panel(picture, 8, ink);
        canvas.sprite("lock", picture.centre(), 64, {.tint = steel});
        canvas.text(
            fmt::format("Win {} to open this garden.", built_in_gardens().at(index - 1).title),
            text + Vec{0, 40}, 20, mist);
        return;
    }
    draw_thumbnail(canvas, garden, picture);
    draw_paragraph(canvas, garden.about, {text.x, text.y + 26, 560, 90}, 20, cream);
    canvas.sprite("flag", {text.x + 12, picture.bottom() - 16}, 26);
    canvas.text(star_texts(garden).front(), {text.x + 32, picture.bottom() - 16}, 20, cream);

    const Best best = best_of(progress.gardens, garden.name);
    const Vec tally{details.right() - 130, details.y + 76};
    draw_stars(canvas, tally, 56, best.stars);
    canvas.text(best.stars > 0 ? fmt::format("Best score  {}", best.score) : "Not yet won",
                tally + Vec{0, 54}, small_text, mist, Align::centre);
}

} // namespace

void draw_map(Canvas& canvas, const Progress& progress, MapCursor cursor) {
    canvas.cached("map", land, open_gardens(progress), [&] {
        canvas.inside(land, {}, [&] {
            draw_land(canvas);
            draw_path(canvas, progress);
        });
    });
    canvas.inside(land, {}, [&] {
        for (std::size_t index = 0; index < built_in_gardens().size(); ++index) {
            draw_stop(canvas, progress, index, cursor);
        }
        const float to_go = real(cursor.selected) - cursor.walker;
        const bool walking = std::abs(cursor.walker - std::round(cursor.walker)) > 0.02F;
        draw_walker(
            canvas, on_path(cursor.walker) - Vec{0, 50}, 50,
            {.stride = walking ? cursor.time * 4 : 0, .facing_left = to_go < -0.02F, .hat = true});
    });
    draw_details(canvas, progress, cursor.selected);
}

std::optional<std::size_t> map_stop_at(Vec at) {
    return box_at(at - land.corner(), built_in_gardens().size(), [](std::size_t index) {
        return Box::around(on_path(real(index)), {stop_size + 20, stop_size + 50});
    });
}

} // namespace demo
