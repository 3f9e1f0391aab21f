#include "demo/fuse/screens/card_screen.hpp"

namespace demo {
namespace {

/// A card slides up into its place in this time.
constexpr float rising_frames = 12;

} // namespace

CardScreen::CardScreen(std::string_view name, const BackgroundPtr& behind, Box card, Vec row_size)
    : Screen{name, behind}, card_{card}, row_size_{std::min(row_size.x, card.w - 56), row_size.y} {}

void CardScreen::act(Action action) {
    if (const int way = way_of(action, Action::up, Action::down); way != 0) {
        menu_.move(way);
        session().sound(Cue::move);
    } else if (const int step = way_of(action, Action::left, Action::right);
               step != 0 && menu_.item().adjust) {
        use(step);
    } else if (action == Action::choose) {
        use(0);
    } else if (action == Action::back || action == Action::pause) {
        session().sound(Cue::back);
        back();
    } else if (action == Action::restart) {
        retry();
    }
}

void CardScreen::point(Vec at, bool clicked) {
    const std::optional<std::size_t> row = menu_.row_at(at);
    if (row && row != menu_.selected()) {
        menu_.select(*row);
        session().sound(Cue::move);
    }
    if (clicked) {
        row ? use(menu_.arrow_at(at)) : background()->click(at);
    }
}

void CardScreen::draw(Canvas& canvas) const {
    background()->draw(canvas, {.headline = false});
    canvas.fill(field_box, faded(palette::ink, 0.3F));
    canvas.inside(Canvas::page, {0, 14 * (1 - ease_out(age() / rising_frames))}, [&] {
        draw_card(canvas, card_);
        paint(canvas, card_);
        menu_.draw(canvas, age());
    });
}

Prompts CardScreen::prompts() const {
    return {{"Up Down", "move"},
            menu_.item().adjust ? Prompt{"Left Right", "change"} : prompt(Action::choose, "choose"),
            prompt(Action::back, "back")};
}

void CardScreen::reload_menu() {
    Menu::Items all = items();
    const Box last = last_row(all.size());
    menu_.set(std::move(all), last);
}

Box CardScreen::last_row(std::size_t /*count*/) const {
    return Box::around({card_.centre().x, card_.bottom() - 22 - row_size_.y / 2}, row_size_);
}

Menu::Item CardScreen::opening(std::string label, ScreenPtr screen) const {
    return {std::move(label), [this, screen = std::move(screen)] { screens().push(screen); }};
}

Menu::Item CardScreen::going_back(std::string label) {
    return {std::move(label), [this] { back(); }};
}

void CardScreen::use(int way) {
    const Menu::Item& item = menu_.item();
    way == 0 ? item.choose() : item.adjust(way);
    session().sound(way == 0 ? Cue::choose : Cue::move);
    reload_menu();
}

} // namespace demo
