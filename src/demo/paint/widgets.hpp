#pragma once

// The small pieces that the lessons and Fuse are both made of.

#include "demo/paint/canvas.hpp"

#include <string>
#include <string_view>

namespace demo {

/// The text itself if it fits the width, and otherwise as much of it as does, with an ellipsis.
std::string shortened(Canvas& canvas, std::string_view text, float size, float width);

/// Breaks the text into as many lines as the box has room for.
void draw_paragraph(Canvas& canvas, std::string_view text, Box box, float size, Color color,
                    Align align = Align::left);

/// The largest size up to `size` at which `width_at(size)` fits, as long as that can still be read.
template <class WidthAt>
float size_to_fit(float size, float width, WidthAt width_at) {
    constexpr float tiniest = 12;
    while (size > tiniest && width_at(size) > width) {
        --size;
    }
    return size;
}

/// A few words on a plate.
struct Tag {
    std::string_view text;
    Color color = palette::cream;
    float size = small_text;
    /// Unless it is given, the plate is dark, and fades as the words do.
    Color plate = faded(palette::ink, real(color.a) / 300);
    /// The plate is moved as far as it must be to lie within these.
    Box bounds = Canvas::page;
};

Box plate_of(Canvas& canvas, const Tag& tag, Vec centre);
void draw_tag(Canvas& canvas, const Tag& tag, Vec centre);

float key_cap_width(Canvas& canvas, std::string_view key, float size = small_text);
/// `at` is the middle of the cap's left edge. It returns the cap's width.
float draw_key_cap(Canvas& canvas, std::string_view key, Vec at, float size = small_text);

/// One of a row of tabs, of which one is lit.
void draw_tab(Canvas& canvas, std::string_view name, Box box, bool lit);
/// A bar that is filled to `part`, from 0 to 1.
void draw_bar(Canvas& canvas, Box bar, float part, Color color, Color track = palette::ink);

} // namespace demo
