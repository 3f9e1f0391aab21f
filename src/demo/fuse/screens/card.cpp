#include "demo/fuse/screens/card.hpp"

#include "demo/fuse/field/field_view.hpp"
#include "demo/paint/widgets.hpp"

#include <fmt/format.h>

namespace demo {

using namespace palette;

Box centred(Vec size) {
    return Box::around(field_box.centre(), size);
}

void draw_card(Canvas& canvas, Box card) {
    const Vec rim{6, 6};
    const Vec size = Vec{card.w, card.h} + rim;
    canvas.panel(Box::around(card.centre() + Vec{0, 6}, size), 23, faded(ink, 0.5F));
    canvas.panel(Box::around(card.centre(), size), 23, steel);
    canvas.panel(card, 20, slate);
}

void draw_heading(Canvas& canvas, Box card, std::string_view heading, Color color) {
    canvas.text(shortened(canvas, heading, 28, card.w - 40), {card.centre().x, card.y + 44}, 28,
                color, Align::centre);
}

void draw_star(Canvas& canvas, Vec at, float size, bool won, float degrees) {
    canvas.sprite("award", at, size, {.tint = won ? sun : mist, .degrees = degrees});
    if (!won) {
        canvas.sprite("award", at, size * 0.72F, {.tint = slate, .degrees = degrees});
    }
}

void draw_stars(Canvas& canvas, Vec centre, float size, int won) {
    for (int star = 0; star < game::fuse::max_stars; ++star) {
        draw_star(canvas, centre + Vec{real(star - 1) * size, 0}, size, star < won);
    }
}

std::array<std::string, game::fuse::max_stars> star_texts(const game::fuse::Garden& garden) {
    return {goal_text(garden), describe(garden.stars[0]), describe(garden.stars[1])};
}

std::string progress_text(game::fuse::Condition condition, game::fuse::Standing now) {
    if (condition.kind == game::fuse::Condition::Kind::unhurt) {
        return {};
    }
    if (condition.kind == game::fuse::Condition::Kind::clear) {
        // A count would seem to dispute the size of a chain, which takes in daisies and pests.
        return fmt::format("{}%", now.met ? 100 : 100 * now.value / now.target);
    }
    // More daisies than were asked for would read oddly as a fraction.
    return condition.kind == game::fuse::Condition::Kind::daisies
               ? fmt::format("{}", now.value)
               : fmt::format("{}/{}", now.value, now.target);
}

void draw_notice(Canvas& canvas, std::string_view text) {
    const Box strip{field_box.x, field_box.bottom() - 28, field_box.w, 28};
    canvas.fill(strip, coral);
    canvas.inside(strip, {}, [&] {
        // The cause comes last, so a long path loses its beginning.
        const float x = std::min(12.0F, strip.w - 12 - canvas.text_width(text, small_text));
        canvas.text(text, {x, strip.h / 2}, small_text, ink);
    });
}

} // namespace demo
