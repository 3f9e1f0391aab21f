#pragma once

#include "demo/fuse/screens/screen.hpp"
#include "demo/fuse/screens/card.hpp"
#include "demo/fuse/screens/menu.hpp"

#include <functional>

namespace demo {

/// A screen that is a card above the garden, with a menu at its foot.
class CardScreen : public Screen {
public:
    void act(Action action) override;
    void point(Vec at, bool clicked) override;
    void draw(Canvas& canvas) const override;
    Prompts prompts() const override;

protected:
    CardScreen(Session& session, ScreenId id, Box card, Vec row_size = {420, 42});

    /// Call this at the end of the constructor. It puts the cursor where the player last left it.
    void open_menu();
    /// The menu's items. They are asked for again after each choice, so that they show its effect.
    virtual Menu::Items items() = 0;
    /// Draws what is on the card, above the menu.
    virtual void paint(Canvas& canvas, Box card) const = 0;
    virtual void back() = 0;
    /// Where the last of so many rows goes. Unless it is overridden, that is at the card's foot.
    virtual Box last_row(std::size_t count) const;

    void update() override { menu_.glide(); }
    /// A choice that goes to another screen.
    std::function<void()> to(ScreenId screen) const;
    const Menu& menu() const { return menu_; }
    Box card() const { return card_; }

private:
    /// Adjusts the selected item for -1 or 1, and chooses it for 0.
    void use(int way);
    void moved();
    void reload_menu();

    ScreenId id_;
    Box card_;
    Vec row_size_;
    Menu menu_;
};

} // namespace demo
