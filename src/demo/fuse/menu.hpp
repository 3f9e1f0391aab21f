#pragma once

#include "demo/paint/canvas.hpp"

#include <updater/updater.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace demo {

/// A column of choices with a cursor that glides, on whichever updater it is given.
class Menu {
public:
    struct Item {
        std::string label;
        std::function<void()> choose;
        /// Set to the right, in a row that is then aligned left.
        std::string detail{};
    };

    explicit Menu(updater::Updater& loop);
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;

    /// `first_row` is where the first item goes; the others follow below it.
    void open(std::vector<Item> items, Box first_row, std::size_t selected = 0);
    void move(bool down);
    void choose() const;
    void point(Vec at, bool clicked);
    void draw(Canvas& canvas) const;

    /// Frames since it was opened.
    float age() const { return Instant{0, real(loop_.alpha())}.age(age_); }

private:
    Box row(float index) const;

    const updater::Updater& loop_;
    std::vector<Item> items_;
    Box first_row_;
    std::size_t selected_ = 0;
    float cursor_ = 0;
    std::int64_t age_ = 0;
    updater::Scope scope_;
};

} // namespace demo
