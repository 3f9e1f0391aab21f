#include "demo/fuse/screens/map_view.hpp"

#include "demo/fuse/store/challenge.hpp"
#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/screens/card.hpp"
#include "demo/fuse/ui/words.hpp"
#include "demo/paint/figures.hpp"
#include "game/fuse/formats/gardens.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::fuse;

constexpr Box land{16, 60, 1248, 384};
constexpr Box details{16, 456, 1248, 208};
constexpr float stop_size = 60;
constexpr Color sand{0xD9, 0xB9, 0x86, 255};

/// The sky and the grass of each look, in the order of `Look`.
constexpr std::array<std::array<Color, 2>, 3> land_colors{{
    {{{0x8F, 0xD8, 0xE8, 255}, lawn}},
    {{{0xF0, 0x9A, 0x78, 255}, {0x6F, 0x6A, 0x3F, 255}}},
    {{{0x23, 0x26, 0x52, 255}, {0x24, 0x42, 0x52, 255}}},
}};

float last_stop() {
    return real(built_in_gardens().size() - 1);
}

/// The point of the path that is `along` stops from the first, from the land's corner.
Vec on_path(float along) {
    constexpr float margin = 72;
    return {margin + along * (land.w - 2 * margin) / std::max(last_stop(), 1.0F),
            246 + 62 * heading(along / 3.6F + 0.1F).y};
}

Color mixed(Color from, Color to, float part) {
    for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
        from.*channel = static_cast<Uint8>(std::lerp(real(from.*channel), real(to.*channel), part));
    }
    return from;
}

/// The colour of the sky (layer 0) or the grass (layer 1), which fades from garden to garden.
Color land_color(float x, std::size_t layer) {
    const float along =
        std::clamp((x - on_path(0).x) / (on_path(1).x - on_path(0).x), 0.0F, last_stop());
    const auto color_at = [&](float stop) {
        const Look look = built_in_gardens().at(static_cast<std::size_t>(stop)).look;
        return land_colors.at(static_cast<std::size_t>(look)).at(layer);
    };
    return mixed(color_at(std::floor(along)), color_at(std::ceil(along)),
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
        const Color sky_color = land_color(x, 0);
        canvas.fill({x, 0, strip, land.h}, sky_color);
        canvas.fill({x, far_hills, strip, land.h}, mixed(sky_color, land_color(x, 1), 0.5F));
        canvas.fill({x, horizon_at(x), strip, land.h}, land_color(x, 1));
    }
    canvas.sprite("glow", {170, 30}, 110, {.tint = faded(cream, 0.7F)});
    canvas.sprite("disc", {170, 30}, 42, {.tint = sun});
    for (int star = 0; star < 22; ++star) {
        canvas.sprite("star", {land.w - 380 * scatter(star, 2), 4 + 40 * scatter(star, 3)},
                      5 + 6 * scatter(star, 4), {.tint = cream});
    }
    canvas.sprite("disc", {1090, 26}, 34, {.tint = cream});
    canvas.sprite("disc", {1099, 21}, 30, {.tint = land_color(1099, 0)});
}

void draw_land(Canvas& canvas) {
    draw_sky_and_hills(canvas);
    for (int bush = 0; bush < 46; ++bush) {
        const float x = land.w * scatter(bush, 5);
        canvas.sprite("bush", {x, horizon_at(x)}, 26 + 22 * scatter(bush, 6),
                      {.tint = mixed(land_color(x, 1), leaf, 0.15F)});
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
    draw_garden_map(canvas, garden, picture);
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
    for (std::size_t index = 0; index < built_in_gardens().size(); ++index) {
        if (Box::around(land.corner() + on_path(real(index)), {stop_size + 20, stop_size + 50})
                .contains(at)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace demo
