#include "demo/fuse/screens/menu.hpp"

namespace demo {
namespace {

using namespace palette;

constexpr float text_size = 20;

Vec value_centre(Box row) {
    return {row.right() - 86, row.centre().y};
}

Box arrow_box(Box row, int way) {
    return Box::around(value_centre(row) + Vec{real(way) * 62, 0}, {44, row.h});
}

void draw_item(Canvas& canvas, const Menu::Item& item, Box row, Color color) {
    if (item.paint) {
        item.paint(canvas, row, color);
    } else if (item.value.empty()) {
        canvas.text(item.label, row.centre(), text_size, color, Align::centre);
    } else {
        canvas.text(item.label, {row.x + 46, row.centre().y}, text_size, color);
        canvas.text(item.value, value_centre(row), text_size, color, Align::centre);
    }
    if (item.adjust) {
        for (const int way : {-1, 1}) {
            canvas.sprite("arrow", arrow_box(row, way).centre(), 14,
                          {.tint = color, .mirrored = way < 0});
        }
    }
}

} // namespace

void Menu::set(Items items, Box last_row) {
    items_ = std::move(items);
    last_row_ = last_row;
    if (selected_ >= items_.size()) {
        jump_to(selected_);
    }
}

void Menu::jump_to(std::size_t row) {
    selected_ = std::min(row, items_.size() - 1);
    cursor_ = real(selected_);
}

void Menu::move(int way) {
    selected_ = (selected_ + (way > 0 ? 1 : items_.size() - 1)) % items_.size();
}

std::optional<std::size_t> Menu::row_at(Vec at) const {
    return box_at(at, items_.size(), [this](std::size_t index) { return row(real(index)); });
}

int Menu::arrow_at(Vec at) const {
    for (const int way : {-1, 1}) {
        if (item().adjust && arrow_box(row(real(selected_)), way).contains(at)) {
            return way;
        }
    }
    return 0;
}

void Menu::draw(Canvas& canvas, float age) const {
    const Box cursor = row(cursor_);
    canvas.panel(cursor, 10, sun);
    canvas.sprite("star", {cursor.x + 22, cursor.centre().y}, 20 + 3 * heading(age / 50).y,
                  {.tint = ink, .degrees = age * 2});
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const bool under_cursor = std::abs(real(index) - cursor_) < 0.5F;
        draw_item(canvas, items_[index], row(real(index)), under_cursor ? ink : cream);
    }
}

Box Menu::row(float index) const {
    const auto [x, y, w, h] = last_row_;
    const Vec back = way_ * (real(items_.size() - 1) - index);
    return {x - back.x * w, y - back.y * h, w, h};
}

} // namespace demo
