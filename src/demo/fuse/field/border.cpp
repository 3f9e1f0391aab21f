#include "demo/fuse/field/layers.hpp"

#include "demo/paint/figures.hpp"

namespace demo::field {
namespace {

using namespace palette;
using game::fuse::Look;

void draw_sky(Canvas& canvas, Look look) {
    const Scenery colors = scenery_of(look);
    for (int y = static_cast<int>(shaken_view.y); y < 0; y += 2) {
        const float low = std::clamp(1 - (real(y) + 8) / (view.y + 8), 0.0F, 1.0F);
        canvas.fill({shaken_view.x, real(y), shaken_view.w, 2},
                    blend(colors.zenith, colors.horizon, low));
    }
    if (look == Look::night) {
        draw_night_stars(canvas, {view.x, view.y + 2, view.w, 20});
    }
    const Vec orb =
        look == Look::dusk ? Vec{880, -12} : Vec{look == Look::day ? 190.0F : 990.0F, -24};
    draw_orb(canvas, orb, look == Look::dusk ? 46 : 24, look == Look::day ? sun : cream);
    for (int cloud = 0; look != Look::night && cloud < 6; ++cloud) {
        const Vec at{real(cloud) * 226 + scatter(cloud, 7) * 90 - 10, -22 - scatter(cloud, 8) * 8};
        const Color tint = look == Look::day ? white : rgb(0xF8A0A0);
        canvas.sprite("smoke", at, 54, {.tint = tint, .stretch = 0.45F});
        canvas.sprite("smoke", at + Vec{28, 3}, 40, {.tint = tint, .stretch = 0.4F});
    }
}

} // namespace

void draw_horizon(Canvas& canvas, Look look) {
    const Scenery colors = scenery_of(look);
    draw_sky(canvas, look);
    canvas.fill({shaken_view.x, -2, shaken_view.w, shaken_view.bottom() + 2},
                blend(colors.lawn, ink, 0.55F));
    canvas.fill({shaken_view.x, -12, shaken_view.w, 6}, ink);
    canvas.fill({shaken_view.x, -11, shaken_view.w, 4}, blend(colors.fence, ink, 0.25F));
    for (int post = 0; real(post) * cell / 3 < lawn_box.w + 1; ++post) {
        canvas.sprite("picket", {real(post) * cell / 3, -10}, 22, {.tint = colors.fence});
    }
}

void draw_border(Canvas& canvas, Look look) {
    const Scenery colors = scenery_of(look);
    for (const int side : {-1, 1}) {
        const auto beside = [&](float gap, float y) {
            return Vec{lawn_box.w / 2 + real(side) * (lawn_box.w / 2 + gap), y};
        };
        for (int bush = 0; bush < 20; ++bush) {
            const float y = real(bush) * 30 - 12;
            canvas.sprite("bush", beside(58, y), 60, {.tint = blend(colors.hedge, ink, 0.35F)});
            const Vec at = beside(26 + scatter(bush, side) * 8, y + 12);
            const Color tint = blend(colors.hedge, colors.blades, scatter(bush, side + 3) * 0.35F);
            canvas.sprite("bush", at, 52, {.tint = tint, .mirrored = bush % 2 == 0});
            for (int berry = 0; look == Look::day && bush % 3 == 1 && berry < 3; ++berry) {
                canvas.sprite("bead", at + heading(real(berry) / 3 + 0.2F) * 9 - Vec{0, 8}, 8,
                              {.tint = bush % 2 == 0 ? rose : cream});
            }
        }
        for (int lamp = 0; look != Look::day && lamp < 3; ++lamp) {
            const Vec at = beside(22, 80 + real(lamp) * 180);
            canvas.sprite("glow", at, look == Look::night ? 260 : 130, {.tint = faded(sun, 0.34F)});
            canvas.sprite("lantern", at + Vec{0, 8}, 48);
        }
    }
}

void draw_rim(Canvas& canvas, Color color) {
    constexpr int bands = 8;
    constexpr float width = 4;
    for (int band = 0; band < bands; ++band) {
        const float in = real(band) * width;
        const Box box{view.x + in, view.y + in, view.w - 2 * in, view.h - 2 * in};
        const Color tint = faded(color, 1 - real(band) / bands);
        canvas.fill({box.x, box.y, box.w, width}, tint);
        canvas.fill({box.x, box.bottom() - width, box.w, width}, tint);
        canvas.fill({box.x, box.y + width, width, box.h - 2 * width}, tint);
        canvas.fill({box.right() - width, box.y + width, width, box.h - 2 * width}, tint);
    }
}

} // namespace demo::field
