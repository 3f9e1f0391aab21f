#pragma once

#include "game/point.hpp"
#include "game/random.hpp"

#include <updater/updater.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace game {

/// The Stress scene: a galaxy of up to a million particles, each with its own function.
class Stress {
public:
    static constexpr Point size{1248, 440};
    static constexpr int blast_radius = 130;
    static constexpr std::size_t fewest = 1000;
    static constexpr std::size_t most = 1'000'000;

    /// Its position is measured in pixels from the middle of the field.
    struct Particle {
        float x = 0;
        float y = 0;
        float speed_x = 0;
        float speed_y = 0;
        bool alive = false;

        /// Returns its pixel `alpha` of the way from its last position to its present one.
        Point pixel(float alpha = 1) const {
            return Point{static_cast<int>(x - speed_x * (1 - alpha) + size.x * 0.5F),
                         static_cast<int>(y - speed_y * (1 - alpha) + size.y * 0.5F)};
        }
    };

    struct Blast {
        Point at;
        std::int64_t frame;
        std::size_t removed;
    };

    Stress(updater::Updater& loop, std::uint32_t seed, std::size_t count);

    /// Begins afresh with this many particles, or the nearest number from `fewest` to `most`.
    void set_count(std::size_t count);
    std::size_t count() const { return particles_.size(); }
    std::size_t alive() const { return count() - dead_.size(); }

    /// It goes off in the next frame, from its own function. Without a place, it is near the core.
    void drop_bomb(std::optional<Point> at);
    const std::optional<Blast>& last_blast() const { return last_blast_; }
    const std::vector<Particle>& particles() const { return particles_; }

private:
    void launch(std::size_t index);
    void explode(Point at, const updater::Frame& frame);
    void regrow();

    Random random_;
    std::vector<Particle> particles_;
    std::vector<updater::Handle> handles_;
    std::vector<std::size_t> dead_;
    updater::MemberScope scope_;
    std::optional<Blast> last_blast_;
};

} // namespace game
