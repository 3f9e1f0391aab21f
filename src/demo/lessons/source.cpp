#include "demo/lessons/source.hpp"

#include "demo/paint/widgets.hpp"

#include <algorithm>

namespace demo {
namespace {

using namespace palette;

constexpr float margin = 12;
constexpr float column_gap = 8;
/// The height of a line, for each unit of the text's size.
constexpr float line_spacing = 1.14F;

/// Returns the lines without the indentation of the first.
std::vector<std::string_view> unindented(const Listing& listing) {
    std::vector<std::string_view> lines = lines_of(listing.code);
    for (std::string_view& line : lines) {
        line.remove_prefix(std::min(listing.code.find_first_not_of(' '), line.size()));
    }
    return lines;
}

float width_of(Canvas& canvas, const Listing& listing, float size) {
    const std::string_view longest = std::ranges::max(unindented(listing), {}, std::ranges::size);
    return canvas.text_width(longest, size, Face::code) + 2 * margin;
}

/// Returns the part of a column that lies below its title.
Box body_of(const Listing& listing, Box box) {
    const float top = listing.title.empty() ? 2 : 34;
    return {box.x + margin, box.y + top, box.w - 2 * margin, box.h - top - 2};
}

void draw_listing(Canvas& canvas, const Listing& listing, Box box, float size) {
    canvas.panel(box, 8, slate);
    canvas.text(listing.title, box.corner() + Vec{margin, 18}, small_text, mist);
    const auto width = [&](std::string_view text) {
        return canvas.text_width(text, size, Face::code);
    };
    const Box body = body_of(listing, box);
    const std::vector<std::string_view> lines = unindented(listing);
    const float pitch = std::min(body.h / real(lines.size()), size * 1.4F);
    for (Vec at{body.x, body.y + pitch / 2}; const std::string_view line : lines) {
        const std::string_view code = line.substr(0, line.find("//"));
        canvas.text(code, at, size, cream, Align::left, Face::code);
        canvas.text(line.substr(code.size()), at + Vec{width(code), 0}, size, leaf, Align::left,
                    Face::code);
        for (const std::string_view lit : listing.lit) {
            if (const std::size_t found = code.find(lit); found != code.npos) {
                const float x = at.x + width(code.substr(0, found));
                canvas.panel({x - 2, at.y - size / 2, width(lit) + 3, size * line_spacing}, 5, sun);
                canvas.text(lit, {x, at.y}, size, ink, Align::left, Face::code);
            }
        }
        at.y += pitch;
    }
}

} // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
        lines.push_back(text.substr(0, end));
    }
    return lines;
}

void draw_listings(Canvas& canvas, std::span<const Listing> listings, Box box) {
    float size = 24;
    for (const Listing& listing : listings) {
        const float pitch = body_of(listing, box).h / real(unindented(listing).size());
        size = std::min(size, std::floor(pitch / line_spacing));
    }
    const auto width_of_all = [&](float tried) {
        float width = -column_gap;
        for (const Listing& listing : listings) {
            width += width_of(canvas, listing, tried) + column_gap;
        }
        return width;
    };
    size = size_to_fit(size, box.w, width_of_all);
    const float spare = (box.w - width_of_all(size)) / real(listings.size());
    for (const Listing& listing : listings) {
        box.w = width_of(canvas, listing, size) + spare;
        draw_listing(canvas, listing, box, size);
        box.x += box.w + column_gap;
    }
}

} // namespace demo
