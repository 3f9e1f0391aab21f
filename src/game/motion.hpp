#pragma once

#include "game/point.hpp"

#include <cstdint>

namespace game {

/// A position that remembers its last move, so that it can be drawn between two frames.
class Motion {
public:
    Motion() = default;
    /// Also the way to teleport: a new position has no move to slide along.
    explicit Motion(Point start) : previous_{start}, current_{start} {}

    void move(Point to, std::int64_t frame) {
        previous_ = current_;
        current_ = to;
        moved_in_ = frame;
        facing_left_ = to.x == previous_.x ? facing_left_ : to.x < previous_.x;
    }

    Point now() const { return current_; }
    /// Where it stood when `frame` began. What did not move in that frame is drawn still.
    Point before(std::int64_t frame) const { return frame == moved_in_ ? previous_ : current_; }
    bool facing_left() const { return facing_left_; }

private:
    Point previous_;
    Point current_;
    std::int64_t moved_in_ = -1;
    bool facing_left_ = false;
};

} // namespace game
