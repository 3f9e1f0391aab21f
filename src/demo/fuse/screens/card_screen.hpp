#pragma once

#include "demo/fuse/screens/card.hpp"
#include "demo/fuse/screens/menu.hpp"
#include "demo/fuse/screens/screen.hpp"

#include <string>
#include <string_view>

namespace demo {

/// A screen that is a card above the garden, with a menu at its foot.
class CardScreen : public Screen {
public:
    void act(Action action) override;
    void point(Vec at, bool clicked) override;
    void draw(Canvas& canvas) const override;
    Prompts prompts() const override;

protected:
    CardScreen(std::string_view name, const BackgroundPtr& behind, Box card,
               Vec row_size = {420, 42});

    /// The menu's items. They are asked for again after each choice, so that they show its effect.
    virtual Menu::Items items() = 0;
    /// Draws what is on the card, above the menu.
    virtual void paint(Canvas& canvas, Box card) const = 0;
    virtual void back() { screens().pop(); }
    /// Answers the key for a retry, on the cards of a round.
    virtual void retry() {}
    /// Where the last of so many rows goes. Unless it is overridden, that is at the card's foot.
    virtual Box last_row(std::size_t count) const;

    void enter() override { reload_menu(); }
    void update() override { menu_.glide(); }
    /// An item that pushes a screen. One that is kept between visits remembers its place.
    Menu::Item opening(std::string label, ScreenPtr screen) const;
    Menu::Item going_back(std::string label = "Back");
    void reload_menu();
    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }
    Box card() const { return card_; }

private:
    /// Adjusts the selected item for -1 or 1, and chooses it for 0.
    void use(int way);

    Box card_;
    Vec row_size_;
    Menu menu_;
};

} // namespace demo
