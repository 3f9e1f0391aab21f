#pragma once

#include <list>

namespace game {

/// Takes `item` itself out of its list. An actor's scope goes with it, and so do its functions,
/// timers and scripts.
template <class Item>
void erase(std::list<Item>& items, const Item& item) {
    items.remove_if([&](const Item& other) { return &other == &item; });
}

} // namespace game
