#pragma once

#include "game/bomb/recording.hpp"

#include <updater/updater.hpp>

#include <memory>
#include <vector>

namespace game::bomb {

/// Actors, each with a function on one list, and a recording of what those functions do. The live
/// scene and the slow motion both run on this class.
class Cast {
public:
    /// Ranks go from 0 to this. Smoke has the last, so it joins the end of the list.
    static constexpr int last_rank = 10'000;

    /// The actors must be in the order of the list.
    Cast(updater::Updater& loop, ListKind kind, std::vector<Actor> actors);
    Cast(const Cast&) = delete;
    Cast& operator=(const Cast&) = delete;

    /// An actor that has no id is given one.
    void add(Actor actor);
    /// Does nothing if the actor has gone already.
    void remove(Id id);
    /// Brings a bomb's age up to `age`, if it is below that.
    void hasten(Id bomb, std::int64_t age);

    /// Call these two before and after the list runs. The second updates each actor's drift.
    void open_frame() { recording_ = {kind(), actors_}; }
    const Recording& close_frame();

    /// They are in the order of the list.
    const std::vector<Actor>& actors() const { return actors_; }
    ListKind kind() const { return recording_.list; }

private:
    void enlist(const Actor& actor);
    void update(Id id);
    void explode(const Actor& bomb);

    std::vector<Actor> actors_;
    Id last_id_ = 0;
    Recording recording_;
    std::unique_ptr<List> list_;
};

/// Runs one frame of these actors on a new list of the given kind, and returns what happened.
Recording record_frame(ListKind kind, const std::vector<Actor>& actors);

} // namespace game::bomb
