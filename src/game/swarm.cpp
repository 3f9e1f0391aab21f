#include "game/swarm.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr Point limit = Swarm::size * Swarm::units_per_pixel;
constexpr Point nowhere{-1, -1};
constexpr int top_speed = 3 * Swarm::units_per_pixel;
/// How long an empty field takes to fill again.
constexpr std::size_t regrow_frames = 300;

void bounce(int& at, int& velocity, int wall) {
    if (at + velocity < 0 || at + velocity >= wall) {
        velocity = -velocity;
    }
    at += velocity;
}

} // namespace

Swarm::Swarm(updater::Updater& loop, std::uint32_t seed, std::size_t count)
    : loop_{loop}, random_{seed}, scope_{loop} {
    set_count(count);
}

void Swarm::set_count(std::size_t count) {
    scope_.clear();
    dead_.clear();
    particles_.assign(std::clamp(count, fewest, most), {});
    handles_.assign(particles_.size(), {});
    for (std::size_t index = 0; index < particles_.size(); ++index) {
        launch(index, {random_.below(limit.x), random_.below(limit.y)});
    }
    scope_.every(updater::Frames{1}, &Swarm::regrow, this);
}

void Swarm::drop_bomb(std::optional<Point> at) {
    const Point place =
        at.value_or(Point{random_.between(blast_radius, size.x - blast_radius), size.y / 2});
    scope_.add([this, place](const updater::Frame& frame) { explode(place, frame); });
}

void Swarm::launch(std::size_t index, Point at) {
    Point velocity;
    do {
        velocity = {random_.between(-top_speed, top_speed), random_.between(-top_speed, top_speed)};
    } while (!within(velocity, {}, top_speed));
    Particle& particle = particles_[index] = {at, velocity};
    handles_[index] = scope_.add([&particle] {
        bounce(particle.at.x, particle.velocity.x, limit.x);
        bounce(particle.at.y, particle.velocity.y, limit.y);
    });
}

void Swarm::explode(Point at, const updater::Frame& frame) {
    loop_.remove(frame.self());
    const std::size_t before = alive();
    for (std::size_t index = 0; index < particles_.size(); ++index) {
        Particle& particle = particles_[index];
        if (within(particle.at, at * units_per_pixel, blast_radius * units_per_pixel) &&
            loop_.remove(handles_[index])) {
            particle.at = nowhere;
            dead_.push_back(index);
        }
    }
    last_blast_ = {at, frame.index, before - alive()};
}

/// The removed come back as a fountain, from where the last bomb was.
void Swarm::regrow() {
    for (std::size_t left = count() / regrow_frames; left > 0 && !dead_.empty(); --left) {
        launch(dead_.back(), last_blast_->at * units_per_pixel);
        dead_.pop_back();
    }
}

} // namespace game
