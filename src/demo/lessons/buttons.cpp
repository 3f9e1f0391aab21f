#include "demo/lessons/buttons.hpp"

#include "demo/paint/widgets.hpp"
#include "demo/stage/key_label.hpp"

#include <vector>

namespace demo {
namespace {

constexpr Box button_row{16, 674, 1248, 38};
constexpr float button_gap = 8;

std::vector<Box> lay_out(std::span<const KeyButton> buttons) {
    float spare = button_row.w + button_gap;
    for (const KeyButton& button : buttons) {
        spare -= button.width + button_gap;
    }
    std::vector<Box> boxes;
    float x = button_row.x;
    for (const KeyButton& button : buttons) {
        x += button.on_the_right ? std::exchange(spare, 0) : 0;
        boxes.push_back({x, button_row.y, button.width, button_row.h});
        x += button.width + button_gap;
    }
    return boxes;
}

} // namespace

void draw_buttons(Canvas& canvas, std::span<const KeyButton> buttons) {
    std::string content;
    for (const KeyButton& button : buttons) {
        content += key_label(button.code) + button.text;
    }
    canvas.cached("buttons", button_row, content, [&] {
        auto button = buttons.begin();
        for (const Box box : lay_out(buttons)) {
            canvas.panel(box, 10, palette::slate);
            const Vec at{box.x + 7, box.centre().y};
            const float cap = draw_key_cap(canvas, key_label(button->code), at);
            canvas.text(button++->text, at + Vec{cap + 8, 0}, small_text, palette::cream);
        }
    });
}

std::optional<SDL_Scancode> button_at(std::span<const KeyButton> buttons, Vec at) {
    const std::vector<Box> boxes = lay_out(buttons);
    const auto hit = box_at(at, boxes.size(), [&](std::size_t index) { return boxes[index]; });
    return hit ? std::optional{buttons[*hit].code} : std::nullopt;
}

} // namespace demo
