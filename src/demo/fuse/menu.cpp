#include "demo/fuse/menu.hpp"

namespace demo {

using namespace palette;

Menu::Menu(updater::Updater& loop) : loop_{loop}, scope_{loop} {
    scope_.add([this] {
        ++age_;
        cursor_ += (real(selected_) - cursor_) * 0.45F;
    });
}

void Menu::open(std::vector<Item> items, Box first_row, std::size_t selected) {
    items_ = std::move(items);
    first_row_ = first_row;
    selected_ = selected;
    cursor_ = real(selected);
    age_ = 0;
}

void Menu::move(bool down) {
    if (!items_.empty()) {
        selected_ = (selected_ + (down ? 1 : items_.size() - 1)) % items_.size();
    }
}

void Menu::choose() const {
    if (!items_.empty()) {
        const auto action = items_[selected_].choose; // it may open another menu
        action();
    }
}

void Menu::point(Vec at, bool clicked) {
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (row(real(index)).contains(at)) {
            selected_ = index;
            if (clicked) {
                choose();
            }
            return;
        }
    }
}

void Menu::draw(Canvas& canvas) const {
    if (items_.empty()) {
        return;
    }
    const Box cursor = row(cursor_);
    canvas.panel(cursor, 10, sun);
    canvas.sprite("star", {cursor.x + 22, cursor.centre().y}, 20 + 3 * heading(age() / 50).y,
                  {.tint = ink, .degrees = age() * 2});
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const Item& item = items_[index];
        const Box box = row(real(index));
        const Color color = std::abs(real(index) - cursor_) < 0.5F ? ink : cream;
        if (item.detail.empty()) {
            canvas.text(item.label, box.centre(), 20, color, Align::centre);
        } else {
            canvas.text(item.label, {box.x + 46, box.centre().y}, 20, color);
            canvas.text(item.detail, {box.right() - 20, box.centre().y}, 20, color, Align::right);
        }
    }
}

Box Menu::row(float index) const {
    return {first_row_.x, first_row_.y + index * first_row_.h, first_row_.w, first_row_.h};
}

} // namespace demo
