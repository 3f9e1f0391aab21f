#include "demo/paint/widgets.hpp"

#include "files/printable.hpp"

namespace demo {
namespace {

/// As many whole words as fit the width, and at least one.
std::string_view first_line(Canvas& canvas, std::string_view text, float size, float width) {
    std::string_view line = text.substr(0, text.find(' '));
    while (line.size() < text.size()) {
        const std::string_view longer = text.substr(0, text.find(' ', line.size() + 1));
        if (canvas.text_width(longer, size) > width) {
            break;
        }
        line = longer;
    }
    return line;
}

} // namespace

std::string shortened(Canvas& canvas, std::string_view text, float size, float width) {
    std::string line{text};
    std::u32string kept = files::characters_of(text);
    while (!kept.empty() && canvas.text_width(line, size) > width) {
        kept.pop_back();
        line = files::utf8_of(kept) + "…";
    }
    return line;
}

void draw_paragraph(Canvas& canvas, std::string_view text, Box box, float size, Color color,
                    Align align) {
    const float pitch = size * 1.4F;
    Vec at{align == Align::left ? box.x : box.centre().x, box.y + pitch / 2};
    for (int left = static_cast<int>(box.h / pitch); left > 0 && !text.empty(); --left) {
        const std::string_view line = left == 1 ? text : first_line(canvas, text, size, box.w);
        canvas.text(shortened(canvas, line, size, box.w), at, size, color, align);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        at.y += pitch;
    }
}

Box plate_of(Canvas& canvas, const Tag& tag, Vec centre) {
    const Box& bounds = tag.bounds;
    const Vec half{canvas.text_width(tag.text, tag.size) / 2 + tag.size * 0.4F, tag.size * 0.66F};
    centre.x = std::max(std::min(centre.x, bounds.right() - half.x), bounds.x + half.x);
    centre.y = std::max(std::min(centre.y, bounds.bottom() - half.y), bounds.y + half.y);
    return Box::around(centre, half * 2);
}

void draw_tag(Canvas& canvas, const Tag& tag, Vec centre) {
    const Box plate = plate_of(canvas, tag, centre);
    canvas.panel(plate, tag.size * 0.4F, tag.plate);
    canvas.text(tag.text, plate.centre(), tag.size, tag.color, Align::centre);
}

float key_cap_width(Canvas& canvas, std::string_view key, float size) {
    return std::max(canvas.text_width(key, size), size * 0.7F) + size * 0.8F;
}

float draw_key_cap(Canvas& canvas, std::string_view key, Vec at, float size) {
    const Box cap{at.x, at.y - size * 0.68F, key_cap_width(canvas, key, size), size * 1.36F};
    canvas.panel(cap, 6, palette::steel);
    canvas.text(key, cap.centre(), size, palette::sun, Align::centre);
    return cap.w;
}

void draw_tab(Canvas& canvas, std::string_view name, Box box, bool lit) {
    canvas.panel(box, box.h / 2, lit ? palette::sun : faded(palette::steel, 0.4F));
    canvas.text(name, box.centre(), small_text, lit ? palette::ink : palette::mist, Align::centre);
}

void draw_bar(Canvas& canvas, Box bar, float part, Color color, Color track) {
    canvas.panel(bar, bar.h / 2, track);
    if (part > 0) {
        bar.w = std::clamp(bar.w * part, bar.h, bar.w);
        canvas.panel(bar, bar.h / 2, color);
    }
}

} // namespace demo
