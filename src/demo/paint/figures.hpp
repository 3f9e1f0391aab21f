#pragma once

// The figures that several scenes share. Each is drawn with its middle at `at`.

#include "demo/paint/canvas.hpp"

namespace demo {

struct Walk {
    Color color = palette::cream;
    /// How far it has walked, which decides where its feet are. It is 0 while it stands still.
    float stride = 0;
    bool facing_left = false;
    bool hat = false;
    bool hurt = false;
};

struct Confetti {
    int pieces = 8;
    float radius = 40;
    float size = 16;
    /// How far the pieces have sunk by the end.
    float fall = 16;
    Color color = palette::cream;
};

/// The sun or the moon, with its glow.
void draw_orb(Canvas& canvas, Vec at, float size, Color color);
void draw_night_stars(Canvas& canvas, Box box);
void draw_lawn(Canvas& canvas, Box box, float stripe);
void draw_shadow(Canvas& canvas, Vec at, float size);
void draw_walker(Canvas& canvas, Vec at, float size, const Walk& walk);
void draw_daisy(Canvas& canvas, Vec at, float size, int look, float time);
/// `burnt` goes from 0 to 1 as the fuse shortens.
void draw_bomb(Canvas& canvas, Vec at, float size, float burnt);
/// A calm flame has no bright flash.
void draw_flame(Canvas& canvas, Vec at, float size, Color color, bool calm);

// `progress` goes from 0 to 1.
void draw_blast(Canvas& canvas, Vec at, float radius, float progress, bool calm = false);
/// The pieces fly out from `at`, sink and shrink.
void draw_confetti(Canvas& canvas, Vec at, float progress, const Confetti& confetti);

} // namespace demo
