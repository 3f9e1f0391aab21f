#include "game/bomb/lawn.hpp"

#include "game/bomb/planting.hpp"

#include <algorithm>
#include <climits>

namespace game {
namespace {

using bomb::Actor;
using bomb::Event;
using bomb::Role;
using updater::Frames;

constexpr int max_bombs = 40;
constexpr int frames_to_set_off = 4;
constexpr Frames between_bombs{270};

bool can_be_hit(const Actor& actor) {
    return actor.role == Role::walker || actor.role == Role::flower;
}

bool has_faded(const Actor& actor) {
    return (actor.role == Role::smoke && actor.age >= Lawn::smoke_frames) ||
           (actor.role == Role::scorch && actor.age >= Lawn::scorch_frames);
}

} // namespace

Lawn::Lawn(updater::Updater& loop, std::uint32_t seed) : loop_{loop}, random_{seed}, scope_{loop} {
    cast_.emplace(loop, bomb::ListKind::updater, std::vector<Actor>{});
    for (const Actor& actor : bomb::plant(random_)) {
        cast_->add(actor);
    }
    scope_.add([this] { cast_->open_frame(); }, updater::Priority{INT_MIN});
    scope_.add(&Lawn::close_frame, this, updater::Priority{INT_MAX});
}

void Lawn::keep_dropping_bombs() {
    // Only a blast may change the list while it runs, so timers defer their work until after it.
    scope_.every(between_bombs, [this] { scope_.defer([this] { drop_bomb(); }); });
    drop_bomb();
}

void Lawn::drop_bomb(std::optional<Point> at) {
    if (std::ranges::count(actors(), Role::bomb, &Actor::role) >= max_bombs) {
        return;
    }
    std::vector<Point> targets;
    for (const Actor& actor : actors()) {
        if (actor.role == Role::flower) {
            targets.push_back({actor.home.x, (actor.home.y + centre.y) / 2});
        }
    }
    const Point home = at ? *at : targets.empty() || !last_blast_ ? centre : random_.pick(targets);
    cast_->add({.role = Role::bomb, .home = home, .rank = bomb::rank_at(home)});
}

void Lawn::use_list(bomb::ListKind kind) {
    std::vector<Actor> moved = actors();
    for (Actor& actor : moved) {
        actor.age -= std::exchange(actor.drift, 0);
    }
    cast_.emplace(loop_, kind, std::move(moved));
}

void Lawn::close_frame(const updater::Frame& frame) {
    const bomb::Recording& live = cast_->close_frame();
    if (live.count(Event::Kind::removed) > 0) {
        after_blast(live, frame.index);
    }
    for (const Actor& actor : std::vector{actors()}) {
        if (has_faded(actor)) {
            cast_->remove(actor.id);
        } else if (actor.role == Role::bomb && actor.age >= fuse_frames - 1) {
            arm(actor);
        }
    }
}

void Lawn::after_blast(const bomb::Recording& live, std::int64_t frame) {
    bool hit_something = false;
    for (const Event event : live.events) {
        if (event.kind != Event::Kind::removed) {
            continue;
        }
        if (const Actor& gone = live.actor(event.id); can_be_hit(gone)) {
            hit_something = true;
            regrow_later(gone);
        } else {
            set_off_bombs_near(gone.home);
        }
    }
    if (hit_something) {
        last_blast_ = Blast{.frame = frame};
        std::ranges::transform(
            bomb::list_kinds, last_blast_->recordings.begin(),
            [&](bomb::ListKind kind) { return bomb::record_frame(kind, live.present); });
    }
}

void Lawn::set_off_bombs_near(Point blast) {
    for (const Actor& actor : actors()) {
        if (actor.role == Role::bomb && within(actor.home, blast, blast_radius)) {
            cast_->hasten(actor.id, fuse_frames - frames_to_set_off);
        }
    }
}

void Lawn::regrow_later(const Actor& victim) {
    const int wait = random_.between(90, 180);
    // A walker comes back in step with the others, so that they do not walk through each other.
    const std::int64_t steps = victim.head_start + victim.age - victim.drift + 1 + wait;
    const Actor heir{.role = victim.role,
                     .home = victim.home,
                     .rank = victim.rank,
                     .look = victim.look,
                     .head_start = static_cast<int>(steps % bomb::round_trip),
                     .origin = victim.origin};
    scope_.after(Frames{wait}, [this, heir] { scope_.defer([this, heir] { cast_->add(heir); }); });
}

/// The bomb goes off when it is next called. Its victims are chosen now, so that they are the same
/// on every list, and it removes them from right to left.
void Lawn::arm(Actor bomb) {
    bomb.victims.clear();
    std::vector<int> ranks;
    for (const Actor& actor : actors()) {
        if (can_be_hit(actor) && within(actor.place(), bomb.home, blast_radius)) {
            bomb.victims.insert(bomb.victims.begin(), actor.id);
            ranks.push_back(actor.rank);
        }
    }
    bomb.victims.push_back(bomb.id);
    bomb.rank = ranks.empty() ? bomb.rank : ranks[ranks.size() / 2] - 1;
    cast_->remove(bomb.id);
    cast_->add(std::move(bomb));
}

} // namespace game
