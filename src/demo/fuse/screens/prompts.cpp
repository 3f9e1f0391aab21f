#include "demo/fuse/screens/prompts.hpp"

#include "demo/fuse/ui/words.hpp"
#include "game/fuse/hints.hpp"

namespace demo {
namespace {

using namespace palette;

constexpr float help_gap = 7;
constexpr float prompt_gap = 22;
/// A line that is too long for its place shrinks, but no further than this.
constexpr float tiniest_text = 13;

float cap_width(Canvas& canvas, std::string_view key, float size) {
    return std::max(canvas.text_width(key, size), size * 0.7F) + size;
}

/// `at` is the middle of the cap's left edge. Returns its width.
float draw_cap(Canvas& canvas, std::string_view key, Vec at, float size, Color color) {
    const Box cap{at.x, at.y - size * 0.8F, cap_width(canvas, key, size), size * 1.6F};
    canvas.panel(cap, 6, color);
    canvas.text(key, cap.centre(), size, cream, Align::centre);
    return cap.w;
}

float row_width(Canvas& canvas, const Prompts& prompts, float size) {
    float width = -prompt_gap;
    for (const Prompt& prompt : prompts) {
        width += cap_width(canvas, prompt.key, size) + help_gap +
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
    const std::string text = hint_text(hint, names);
    std::vector<std::string> pieces(1);
    for (const char byte : text) {
        if (byte == '\n') {
            pieces.emplace_back();
        } else {
            pieces.back() += byte;
        }
    }
    return pieces;
}

float hint_width(Canvas& canvas, const std::vector<std::string>& pieces, float size) {
    float width = 0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        width += index % 2 == 1 ? cap_width(canvas, pieces[index], size)
                                : canvas.text_width(pieces[index], size);
    }
    return width;
}

} // namespace

std::vector<PromptButton> draw_prompts(Canvas& canvas, const Prompts& prompts, Box box) {
    float size = small_text;
    while (size > tiniest_text && row_width(canvas, prompts, size) > box.w) {
        --size;
    }
    std::vector<PromptButton> buttons;
    Vec at = box.centre() - Vec{row_width(canvas, prompts, size) / 2, 0};
    for (const Prompt& prompt : prompts) {
        const float left = at.x;
        at.x += draw_cap(canvas, prompt.key, at, size, steel) + help_gap;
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
    float size = 20;
    while (size > tiniest_text && hint_width(canvas, pieces, size) > box.w - 2 * margin) {
        --size;
    }
    box.y += 30 * (1 - spring(age / 14));
    canvas.panel(box, 12, sun);
    Vec at{std::max(box.centre().x - hint_width(canvas, pieces, size) / 2, box.x + margin),
           box.centre().y};
    for (std::size_t index = 0; index < pieces.size() && at.x < box.right() - margin; ++index) {
        const std::string piece = shortened(canvas, pieces[index], size, box.right() - at.x);
        at.x += index % 2 == 1 ? draw_cap(canvas, piece, at, size, slate)
                               : canvas.text(piece, at, size, ink);
    }
}

} // namespace demo
