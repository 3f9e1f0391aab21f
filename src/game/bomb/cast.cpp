#include "game/bomb/cast.hpp"

#include <algorithm>
#include <array>

namespace game::bomb {
namespace {

constexpr std::array<Point, 5> puffs{{{0, -50}, {55, -14}, {34, 44}, {-34, 44}, {-55, -14}}};

} // namespace

Cast::Cast(updater::Updater& loop, ListKind kind, std::vector<Actor> actors)
    : actors_{std::move(actors)}, recording_{kind}, list_{make_list(kind, loop)} {
    for (const Actor& actor : actors_) {
        last_id_ = std::max(last_id_, actor.id);
        enlist(actor);
    }
}

void Cast::add(Actor actor) {
    actor.id = actor.id != 0 ? actor.id : ++last_id_;
    actors_.insert(std::ranges::upper_bound(actors_, actor.rank, {}, &Actor::rank), actor);
    enlist(actor);
    recording_.events.push_back({Event::Kind::added, actor.id});
    recording_.added.push_back(std::move(actor));
}

void Cast::remove(Id id) {
    if (std::erase_if(actors_, [id](const Actor& actor) { return actor.id == id; }) > 0) {
        list_->remove(id);
        recording_.events.push_back({Event::Kind::removed, id});
    }
}

void Cast::hasten(Id bomb, std::int64_t age) {
    Actor& actor = *std::ranges::find(actors_, bomb, &Actor::id);
    actor.age = std::max(actor.age, age);
}

const Recording& Cast::close_frame() {
    for (const Actor& before : recording_.present) {
        if (const auto now = std::ranges::find(actors_, before.id, &Actor::id);
            now != actors_.end()) {
            now->drift += static_cast<int>(now->age - before.age) - 1;
        }
    }
    return recording_;
}

void Cast::enlist(const Actor& actor) {
    list_->add(
        actor.id, actor.rank, [this, id = actor.id] { update(id); }, actor.origin);
}

void Cast::update(Id id) {
    recording_.events.push_back({Event::Kind::called, id});
    Actor& actor = *std::ranges::find(actors_, id, &Actor::id);
    ++actor.age;
    if (!actor.victims.empty()) {
        explode(Actor{actor}); // This is a copy, since the bomb removes itself.
    }
}

/// All of this happens inside the bomb's own function, in the middle of the list.
void Cast::explode(const Actor& bomb) {
    for (const Id victim : bomb.victims) {
        remove(victim);
    }
    add({.role = Role::scorch, .home = bomb.home, .rank = last_rank});
    for (const Point offset : puffs) {
        add({.role = Role::smoke, .home = bomb.home + offset, .rank = last_rank, .look = offset.x});
    }
}

Recording record_frame(ListKind kind, const std::vector<Actor>& actors) {
    updater::FrameSource never_dispatched;
    updater::Updater loop{never_dispatched};
    Cast cast{loop, kind, actors};
    loop.start();
    loop.pause();
    cast.open_frame();
    loop.step();
    return cast.close_frame();
}

} // namespace game::bomb
