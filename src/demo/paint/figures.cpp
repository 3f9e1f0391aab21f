#include "demo/paint/figures.hpp"

#include <array>

namespace demo {

using namespace palette;

void draw_orb(Canvas& canvas, Vec at, float size, Color color) {
    canvas.sprite("glow", at, 80 + size * 1.5F, {.tint = faded(cream, 0.6F)});
    canvas.sprite("disc", at, size, {.tint = color});
}

void draw_night_stars(Canvas& canvas, Box box) {
    for (int star = 0; real(star) < box.w / 18; ++star) {
        const Vec at{scatter(star, 5) * box.w, scatter(star, 6) * box.h};
        canvas.sprite("star", box.corner() + at, star % 5 == 0 ? 9 : 5, {.tint = cream});
    }
}

void draw_lawn(Canvas& canvas, Box box, float stripe) {
    constexpr Color mown{0x41, 0x80, 0x61, 255};
    for (int index = 0; real(index) * stripe < box.w; ++index) {
        const float x = real(index) * stripe;
        canvas.fill({box.x + x, box.y, std::min(stripe, box.w - x), box.h},
                    index % 2 == 0 ? lawn : mown);
    }
    for (int tuft = 0; real(tuft) < box.w * box.h / 9000; ++tuft) {
        const Vec at{10 + scatter(tuft, 1) * (box.w - 20), 10 + scatter(tuft, 2) * (box.h - 20)};
        canvas.sprite("tuft", box.corner() + at, 16, {.tint = faded(leaf, 0.35F)});
    }
}

void draw_shadow(Canvas& canvas, Vec at, float size) {
    canvas.sprite("disc", at + Vec{0, size * 0.44F}, size * 0.7F,
                  {.tint = faded(ink, 0.28F), .stretch = 0.3F});
}

void draw_walker(Canvas& canvas, Vec at, float size, const Walk& walk) {
    const Vec swing = heading(walk.stride / (size * 1.4F));
    const float lift = walk.stride == 0 ? 0 : size * 0.07F;
    draw_shadow(canvas, at, size);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec foot{side * size * 0.13F + side * swing.y * lift * 1.5F,
                       size * 0.4F - std::max(side * swing.x, 0.0F) * lift};
        canvas.sprite("disc", at + foot, size * 0.26F, {.tint = ink, .stretch = 0.62F});
    }
    const Vec body = at - Vec{0, std::abs(swing.y) * lift};
    const Pose pose{.mirrored = walk.facing_left};
    canvas.sprite("body", body, size, {.tint = walk.color});
    canvas.sprite(walk.hurt ? "face-ouch" : "face", body, size, pose);
    if (walk.hat) {
        canvas.sprite("hat", body - Vec{0, size * 0.42F}, size * 0.92F, pose);
    }
}

void draw_daisy(Canvas& canvas, Vec at, float size, int look, float time) {
    constexpr std::array colors{cream, coral, cream, sky};
    const Vec head = at + Vec{heading(time / 2.6F + scatter(look, 3)).y * size * 0.035F, 0};
    canvas.sprite("stem", at, size, {.mirrored = look % 2 == 0});
    canvas.sprite("petals", head, size,
                  {.tint = colors.at(static_cast<std::size_t>(look) % colors.size())});
    canvas.sprite("daisy-heart", head, size);
}

void draw_bomb(Canvas& canvas, Vec at, float size, float burnt) {
    constexpr int fuse_beads = 14;
    size *= 1 + 0.16F * burnt * std::abs(heading(burnt * burnt * 4).y);
    const auto along_fuse = [&](float part) {
        return at + Vec{0.42F * part * part, -0.3F - 0.5F * part + 0.2F * part * part} * size;
    };
    draw_shadow(canvas, at + Vec{0, size * 0.03F}, size);
    const float left = 1 - std::clamp(burnt, 0.0F, 1.0F);
    for (int bead = 0; real(bead) < left * fuse_beads; ++bead) {
        canvas.sprite("disc", along_fuse(real(bead) / fuse_beads), size * 0.08F, {.tint = cream});
    }
    canvas.sprite("bomb", at, size);
    const float flicker = 0.8F + 0.4F * scatter(static_cast<int>(burnt * 40), 0);
    canvas.sprite("star", along_fuse(left), size * 0.5F * flicker,
                  {.tint = coral, .degrees = burnt * 900 + 45});
    canvas.sprite("star", along_fuse(left), size * 0.42F, {.tint = sun, .degrees = burnt * 900});
}

void draw_flame(Canvas& canvas, Vec at, float size, Color color, bool calm) {
    canvas.sprite("burst", at, in_steps(size, 4), {.tint = faded(color, calm ? 0.45F : 1)});
    if (!calm) {
        canvas.sprite("burst", at, in_steps(size * 0.68F, 4), {.tint = sun});
        canvas.sprite("disc", at, in_steps(size * 0.3F, 4), {.tint = cream});
    }
}

void draw_blast(Canvas& canvas, Vec at, float radius, float progress, bool calm) {
    if (progress < 0 || progress >= 1) {
        return;
    }
    const float reach = 2 * radius * (0.55F + 0.45F * ease_out(progress * 3));
    const float fire = std::clamp((0.6F - progress) * 3, 0.0F, 1.0F); // full, then shrinking
    canvas.sprite("ring", at, 2 * radius * (0.7F + 0.45F * ease_out(progress)),
                  {.tint = faded(cream, 1 - progress)});
    draw_flame(canvas, at, reach * fire, coral, calm);
    draw_confetti(canvas, at, progress, {.radius = radius * 1.35F, .size = 18, .color = sun});
    draw_confetti(canvas, at + Vec{1, 0}, progress,
                  {.radius = radius * 1.1F, .size = 18, .color = coral});
}

void draw_confetti(Canvas& canvas, Vec at, float progress, const Confetti& confetti) {
    const int seed = static_cast<int>(at.x * 31 + at.y);
    for (int piece = 0; piece < confetti.pieces && progress >= 0 && progress < 1; ++piece) {
        const float range = confetti.radius * (0.5F + 0.5F * scatter(seed, piece));
        // The golden angle spreads any number of pieces evenly, and moves none when more come.
        const Vec flown =
            heading(scatter(seed, -1) + real(piece) * 0.382F) * (range * ease_out(progress));
        const float size = confetti.size * (1 - progress * progress) * (piece % 2 == 0 ? 1 : 0.45F);
        canvas.sprite(piece % 2 == 0 ? "star" : "disc",
                      at + flown + Vec{0, confetti.fall * progress * progress}, in_steps(size, 2),
                      {.tint = confetti.color});
    }
}

} // namespace demo
