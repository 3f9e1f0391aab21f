#include "game/stress/stress.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace game {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
/// A particle goes this many radians round its orbit in a frame.
constexpr float spin = full_turn / 360;
constexpr float outer_x = Stress::size.x * 0.49F;
constexpr float outer_y = Stress::size.y * 0.49F;
/// Each orbit is an ellipse, turned a little further than the one inside it. They crowd together
/// along two spirals, which so keep their shape while every particle moves.
constexpr float roundness = 0.72F;
constexpr float twist = 1.1F * full_turn;
/// How long an empty field takes to fill again.
constexpr std::size_t regrow_frames = 600;

void orbit(Stress::Particle& particle) {
    particle.speed_x -= particle.x * (spin * spin);
    particle.speed_y -= particle.y * (spin * spin);
    particle.x += particle.speed_x;
    particle.y += particle.speed_y;
}

} // namespace

Stress::Stress(updater::Updater& loop, std::uint32_t seed, std::size_t count)
    : random_{seed}, scope_{loop} {
    set_count(count);
}

void Stress::set_count(std::size_t count) {
    scope_.clear();
    dead_.clear();
    last_blast_.reset();
    particles_.assign(std::clamp(count, fewest, most), {});
    handles_.assign(particles_.size(), {});
    for (std::size_t index = 0; index < particles_.size(); ++index) {
        launch(index);
    }
    scope_.every(updater::Frames{1}, &Stress::regrow, this);
}

void Stress::drop_bomb(std::optional<Point> at) {
    const Point place = at.value_or(Point{size.x / 2 + random_.between(-150, 150), size.y / 2});
    scope_.add([this, place](const updater::Frame& frame) { explode(place, frame); });
}

void Stress::launch(std::size_t index) {
    const auto fraction = [this] { return static_cast<float>(random_.next()) / 0x1p32F; };
    const float haze = 0.7F + 0.3F * fraction(); // This thins out the rim.
    const float reach = haze * fraction();
    const float tilt = twist * reach + 0.3F * fraction();
    const float phase = full_turn * fraction();
    const auto on_orbit = [&](float angle, float scale) {
        const float along = scale * reach * std::cos(angle);
        const float across = scale * reach * roundness * std::sin(angle);
        return std::pair{outer_x * (along * std::cos(tilt) - across * std::sin(tilt)),
                         outer_y * (along * std::sin(tilt) + across * std::cos(tilt))};
    };
    const auto [x, y] = on_orbit(phase, 1);
    const auto [speed_x, speed_y] = on_orbit(phase + full_turn / 4, spin);
    Particle& particle = particles_[index] = {x, y, speed_x, speed_y, true};
    handles_[index] = scope_.add([&particle] { orbit(particle); });
}

void Stress::explode(Point at, const updater::Frame& frame) {
    scope_.remove(frame.self());
    const std::size_t before = alive();
    for (std::size_t index = 0; index < particles_.size(); ++index) {
        Particle& particle = particles_[index];
        if (within(particle.pixel(), at, blast_radius) && scope_.remove(handles_[index])) {
            particle.alive = false;
            dead_.push_back(index);
        }
    }
    last_blast_ = {at, frame.index, before - alive()};
}

void Stress::regrow() {
    for (std::size_t left = count() / regrow_frames; left > 0 && !dead_.empty(); --left) {
        launch(dead_.back());
        dead_.pop_back();
    }
}

} // namespace game
