#include "demo/lessons/details.hpp"
#include "demo/paint/widgets.hpp"

#include <array>
#include <utility>

namespace demo {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> glossary{{
    {"Updater", "The game loop on show. It runs frames on time."},
    {"Frame", "One small step of a game."},
    {"Function", "A piece of code that the loop calls in each frame."},
    {"Cursor", "The loop's place in its list of functions."},
}};

} // namespace

void draw_help(Canvas& canvas, const KeyTable& keys, std::span<const Figure> figures, Box box) {
    using namespace palette;
    const Box left{box.x, box.y, box.w / 2 - 4, box.h};
    const Box words{left.right() + 8, box.y, left.w, 160};
    const Box right{words.x, words.bottom() + 8, words.w, box.h - words.h - 8};
    const auto first_line = [&](Box column, std::string_view heading) {
        canvas.panel(column, 12, slate);
        canvas.text(with_key_labels(heading), column.corner() + Vec{18, 26}, 22, cream);
        return column.corner() + Vec{18, 62};
    };

    for (Vec at = first_line(left, "Keys"); const Key& key : keys) {
        draw_key_cap(canvas, label_of(key), at, 16);
        canvas.text(with_key_labels(key.help), at + Vec{122, 0}, small_text, cream);
        at.y += (box.h - 66) / real(keys.size());
    }
    const auto explain = [&](std::string_view name, std::string_view meaning, Vec& at) {
        canvas.text(name, at, small_text, sun);
        canvas.text(with_key_labels(meaning), at + Vec{140, 0}, small_text, cream);
        at.y += 25.5F;
    };
    for (Vec at = first_line(words, "Words"); const auto& [word, meaning] : glossary) {
        explain(word, meaning, at);
    }
    for (Vec at = first_line(right, "Figures, which [D] shows"); const Figure& figure : figures) {
        explain(figure.name, figure.meaning, at);
    }
}

} // namespace demo
