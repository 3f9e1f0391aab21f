#include "demo/fuse/screens/prompts.hpp"

#include "demo/paint/widgets.hpp"
#include "game/fuse/hints.hpp"

#include <sstream>

namespace demo {
namespace {

using namespace palette;

constexpr float help_gap = 7;
constexpr float prompt_gap = 22;

float row_width(Canvas& canvas, const Prompts& prompts, float size) {
    float width = -prompt_gap;
    for (const Prompt& prompt : prompts) {
        width += key_cap_width(canvas, prompt.key, size) + help_gap +
                 canvas.text_width(prompt.help, size) + prompt_gap;
    }
    return width;
}

/// The hint in pieces, of which every second one is the name of a control.
std::vector<std::string> pieces_of(const game::fuse::Hint& hint, const Pilot& pilot) {
    game::fuse::ControlNames names = pilot.control_names();
    for (std::string* const name :
         {&names.walk, &names.bomb, &names.slow, &names.bubble, &names.retry}) {
        *name = '\n' + *name + '\n';
    }
    std::istringstream text{hint_text(hint, names)};
    std::vector<std::string> pieces;
    for (std::string piece; std::getline(text, piece);) {
        pieces.push_back(piece);
    }
    return pieces;
}

float hint_width(Canvas& canvas, const std::vector<std::string>& pieces, float size) {
    float width = 0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        width += index % 2 == 1 ? key_cap_width(canvas, pieces[index], size)
                                : canvas.text_width(pieces[index], size);
    }
    return width;
}

} // namespace

std::vector<PromptButton> draw_prompts(Canvas& canvas, const Prompts& prompts, Box box) {
    const float size = size_to_fit(small_text, box.w,
                                   [&](float tried) { return row_width(canvas, prompts, tried); });
    std::vector<PromptButton> buttons;
    Vec at = box.centre() - Vec{row_width(canvas, prompts, size) / 2, 0};
    for (const Prompt& prompt : prompts) {
        const float left = at.x;
        at.x += draw_key_cap(canvas, prompt.key, at, size) + help_gap;
        at.x += canvas.text(prompt.help, at, size, mist);
        if (prompt.action) {
            buttons.push_back({{left, box.y, at.x - left, box.h}, *prompt.action});
        }
        at.x += prompt_gap;
    }
    return buttons;
}

void draw_hint(Canvas& canvas, const game::fuse::Hint& hint, const Pilot& pilot, Box box,
               float age) {
    constexpr float margin = 16;
    const std::vector<std::string> pieces = pieces_of(hint, pilot);
    const float size = size_to_fit(20, box.w - 2 * margin,
                                   [&](float tried) { return hint_width(canvas, pieces, tried); });
    box.y += 30 * (1 - spring(age / 14));
    canvas.panel(box, 12, sun);
    Vec at{std::max(box.centre().x - hint_width(canvas, pieces, size) / 2, box.x + margin),
           box.centre().y};
    for (std::size_t index = 0; index < pieces.size() && at.x < box.right() - margin; ++index) {
        const std::string piece = shortened(canvas, pieces[index], size, box.right() - at.x);
        at.x += index % 2 == 1 ? draw_key_cap(canvas, piece, at, size)
                               : canvas.text(piece, at, size, ink);
    }
}

} // namespace demo
