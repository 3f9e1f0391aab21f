#include "demo/fuse/screen.hpp"

#include "demo/fuse/cards.hpp"

#include <algorithm>
#include <utility>

namespace demo {
namespace {

constexpr Box keys_box{16, 668, 1248, 48};

Box first_row(const Card& card) {
    const float width = std::min(card.box.w - 56, 420.0F);
    const float top = card.box.bottom() - 26 - real(card.items.size()) * card.row_height;
    return {card.box.centre().x - width / 2, top, width, card.row_height};
}

} // namespace

void Screen::show(std::string_view name, KeyTable keys, std::optional<Card> card) {
    name_ = name;
    card_ = std::move(card);
    card_ ? menu_.open(card_->items, first_row(*card_), card_->selected) : menu_.open({}, {});
    keys_ = card_ ? menu_keys() : KeyTable{};
    keys_.insert(keys_.end(), keys.begin(), keys.end());
    keys_.push_back(fullscreen_key(stage_));
}

void Screen::press(SDL_Scancode code, bool repeat) const {
    demo::press(KeyTable{keys_}, code, repeat); // a copy, since a key may show another screen
}

void Screen::draw(Canvas& canvas, std::string_view notice) const {
    if (card_) {
        card_->paint(canvas, card_->box, age());
        menu_.draw(canvas);
        if (!notice.empty()) {
            draw_notice(canvas, notice);
        }
    }
    draw_keys(canvas, keys_, keys_box);
}

KeyTable Screen::menu_keys() {
    return {{{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_W, SDL_SCANCODE_S},
             "Up Down",
             "move",
             [this](std::size_t which) { menu_.move(which % 2 == 1); },
             true},
            {{SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE},
             "Enter",
             "choose",
             always([this] { menu_.choose(); })}};
}

} // namespace demo
