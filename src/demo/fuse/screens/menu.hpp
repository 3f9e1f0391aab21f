#pragma once

#include "demo/paint/canvas.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace demo {

/// A column or a line of choices, with a cursor that glides from one to the next.
class Menu {
public:
    struct Item {
        std::string label;
        std::function<void()> choose;
        /// A row that has a value shows its label on the left, and the value on the right.
        std::string value{};
        /// Makes the value one step less or more, given -1 or 1.
        std::function<void(int)> adjust{};
        /// Draws a row that is more than a label and a value, in the colour that suits the cursor.
        std::function<void(Canvas&, Box, Color)> paint{};
    };
    using Items = std::vector<Item>;

    /// The last item goes in `last_row`, and the others before it. There must be at least one.
    void set(Items items, Box last_row);
    void lay_across() { way_ = {1, 0}; }
    /// Puts the cursor on a row at once.
    void jump_to(std::size_t row);
    void select(std::size_t row) { selected_ = row; }
    /// Goes up for -1 and down for 1, and round at the ends.
    void move(int way);

    std::size_t selected() const { return selected_; }
    const Item& item() const { return items_.at(selected_); }
    std::optional<std::size_t> row_at(Vec at) const;
    /// -1 or 1 if the point is on one of the selected row's arrows, and otherwise 0.
    int arrow_at(Vec at) const;

    /// Call it once a frame.
    void glide() { cursor_ += (real(selected_) - cursor_) * 0.45F; }
    void draw(Canvas& canvas, float age) const;

private:
    Box row(float index) const;

    Items items_;
    Box last_row_;
    Vec way_{0, 1};
    std::size_t selected_ = 0;
    float cursor_ = 0;
};

} // namespace demo
