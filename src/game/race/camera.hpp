#pragma once

#include "game/race/race.hpp"

#include <algorithm>
#include <cmath>

namespace game {

/// Follows the flag of a race. The flag is in the middle of the view, and ahead is to the right. A
/// fixed camera stands still instead, and a runner who leaves on the right comes back on the left.
class Camera {
public:
    struct Sighting {
        /// For a runner who is out of sight, this is the edge of the view on that side.
        double x;
        bool in_view;
    };

    Camera(const Race& race, double width, bool fixed = false)
        : race_{race}, width_{width}, fixed_{fixed} {}

    double flag_x() const { return width_ / 2; }
    /// Where a point of the track is, in pixels from the left of the view.
    double x_of(double distance) const {
        return fixed_ ? std::fmod(distance, width_) : flag_x() + distance - race_.clock_distance();
    }

    Sighting find(Race::Lane lane) const {
        const double x = x_of(race_.shown_distance(lane));
        return {std::clamp(x, 0.0, width_), x >= 0 && x <= width_};
    }

private:
    const Race& race_;
    double width_;
    bool fixed_;
};

} // namespace game
