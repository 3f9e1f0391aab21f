#include "demo/lessons/details.hpp"
#include "demo/paint/widgets.hpp"

namespace demo {

void draw_help(Canvas& canvas, const KeyTable& keys, std::span<const Figure> figures, Box box) {
    using namespace palette;
    const Box left{box.x, box.y, box.w / 2 - 4, box.h};
    const Box right{left.right() + 8, box.y, left.w, box.h};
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
    for (Vec at = first_line(right, "Figures, which [D] shows"); const Figure& figure : figures) {
        canvas.text(figure.name, at, small_text, sun);
        canvas.text(with_key_labels(figure.meaning), at + Vec{140, 0}, small_text, cream);
        at.y += (box.h - 66) / real(figures.size());
    }
}

} // namespace demo
