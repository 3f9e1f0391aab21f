#include "player.hpp"

#include <algorithm>
#include <utility>

using std::chrono::milliseconds;

namespace property {
namespace {

constexpr int turns = 60;
constexpr int acts_per_turn = 30;

} // namespace

Player::Player(std::unique_ptr<Loop> (*make_loop)(Game&), unsigned seed)
    : random_{seed}, loop_{make_loop(*this)} {}

std::vector<Event> Player::play() {
    for (int i = 0; i < 5; ++i) {
        make_scope(random_scope());
    }
    for (int i = 0; i < population_; ++i) {
        add(random_scope());
    }
    for (int turn = 0; turn < turns; ++turn) {
        take_turn();
    }
    while (std::ranges::count(scopes_, Life::alive) > 0) {
        acts_left_ = 3;
        destroy(one_in(4) ? no_scope : pick(scopes_.size()));
    }
    for (const Id id : unordered_) {
        note("destroyed with the updater", id);
    }
    return std::move(log_);
}

void Player::take_turn() {
    acts_left_ = acts_per_turn;
    act({random_job(), random_scope()});
    emit(pick(signals_used_));
    if (const ScopeId scope = random_scope(); scope != no_scope) {
        loop_->release(scope);
    }
    if (scopes_[no_scope] != Life::alive) {
        return;
    }
    const Status status = loop_->status();
    note("frame and time", static_cast<std::size_t>(status.frame), status.time.count());
    note("size", status.size);
    for (auto size = static_cast<int>(status.size); size < population_ && !one_in(5); ++size) {
        add(random_scope());
    }
    if (one_in(2)) {
        std::exchange(stopped_, false) ? loop_->start() : loop_->resume();
    }
    catching([this] { one_in(10) ? loop_->step() : loop_->refresh(milliseconds{below(50)}); });
    if (scopes_[no_scope] == Life::alive && one_in(2)) {
        const int frames = 1 + below(3);
        note("rewound", static_cast<std::size_t>(frames), loop_->rewind(frames) ? 1 : 0);
    }
    loop_->validate();
}

template <class Action>
void Player::catching(Action action) {
    try {
        action();
    } catch (const Oops&) {
        note("caught", 0);
    }
}

void Player::emit(std::size_t signal) {
    catching([&] { loop_->emit(signal, ++emits_); });
}

void Player::call(Id id, std::int64_t value) {
    note("called", id, value);
    while (acts_left_ > 0 && one_in(calls_per_act_)) {
        act(places_[id]);
    }
    if (one_in(calls_per_throw_)) {
        note("threw", id);
        throw Oops{};
    }
}

bool Player::ask(Id id) {
    call(id, 0);
    return one_in(3);
}

/// A capture may own a new scope within its own, as an actor does, or any scope, or the updater.
Capture Player::make_capture(Id id) {
    const Place place = places_[id];
    std::optional<ScopeId> owned;
    if (one_in(10) && scopes_[place.scope] != Life::gone) {
        owned = make_scope(place.scope);
    } else if (one_in(40)) {
        owned = random_scope();
        owned = owned != no_scope || one_in(10) ? owned : std::nullopt;
    }
    return {new Id{id}, [this, owned](const Id* kept) {
                destroyed(*kept, owned);
                delete kept;
            }};
}

void Player::destroyed(Id id, std::optional<ScopeId> owned) {
    // The updater ends its own functions after its scopes', but in no stated order.
    if (scopes_[no_scope] == Life::dying && places_[id].scope == no_scope) {
        if (unordered_.empty()) {
            note("began on the updater's own", 0);
        }
        unordered_.insert(id);
    } else {
        note("destroyed", id, loop_->contains(places_[id].job) ? 1 : 0);
        while (acts_left_ > 0 && one_in(3)) {
            act(places_[id]);
        }
    }
    if (owned) {
        destroy(*owned);
    }
}

/// It favours the job and the scope from which it is called, since those are the hard cases.
void Player::act(Place place) {
    --acts_left_;
    const ScopeId scope =
        one_in(2) && scopes_[place.scope] != Life::gone ? place.scope : random_scope();
    const int roll = below(100);
    if (roll < 22) {
        add(scope);
    } else if (roll < 47) {
        act_on_job(one_in(3) ? place.job : random_job());
    } else if (roll < 75) {
        act_on_scope(scope);
    } else if (roll < 93) {
        const std::size_t signal = pick(signals_used_);
        for (int count = 1 + below(4); count > 0; --count) {
            emit(signal);
        }
    } else if (roll < 94) {
        loop_->replace_signal(pick(signals_used_));
    } else if (scopes_[no_scope] == Life::alive) {
        act_on_updater();
    }
    loop_->validate();
}

void Player::act_on_job(Id id) {
    const int roll = below(10);
    if (roll < 4) {
        note("removed", id, loop_->remove(id) ? 1 : 0);
    } else if (roll < 7) {
        note("rescheduled", id, loop_->reschedule(id, random_delay(0)) ? 1 : 0);
    } else {
        note("remaining", id, loop_->remaining(id).value_or(updater::Duration{-1}).count());
    }
}

void Player::act_on_scope(ScopeId scope) {
    if (scopes_[scope] == Life::gone) {
        return;
    }
    const int roll = below(100);
    if (scope == no_scope || roll < 8) {
        make_scope(scope);
    } else if (roll < 30) {
        loop_->hold(scope);
        note("held", scope);
    } else if (roll < 45) {
        loop_->hold(scope);
        loop_->release(scope);
        note("held and released", scope);
    } else if (roll < 88) {
        loop_->release(scope);
        note("released", scope, loop_->held(scope) ? 1 : 0);
    } else if (roll < 95) {
        note("clearing", scope);
        loop_->clear(scope);
        note("cleared", scope);
    } else {
        destroy(scope);
    }
}

void Player::act_on_updater() {
    const int roll = below(100);
    if (roll < 6) {
        loop_->stop();
        stopped_ = true;
    } else if (roll < 25) {
        loop_->pause();
    } else if (roll < 50) {
        loop_->set_fps(one_of({10, 25, 50, 100, 125}));
    } else if (roll < 70) {
        catching([this] { loop_->step(); });
    } else if (roll < 74) {
        loop_->start();
    } else if (roll < 99) {
        catching([this] { loop_->advance(below(3)); });
    } else {
        destroy(no_scope);
    }
}

void Player::add(ScopeId scope) {
    using Kind = Job::Kind;
    if (scopes_[scope] == Life::gone) {
        return;
    }
    Job job;
    job.kind = below(100) < script_share_
                   ? Kind::script
                   : one_of({Kind::function, Kind::function, Kind::function, Kind::after,
                             Kind::after, Kind::every, Kind::defer, Kind::on_refresh, Kind::post,
                             Kind::listener, Kind::listener});
    job.kind = job.kind == Kind::post && scope != no_scope ? Kind::function : job.kind;
    job.scope = scope;
    job.id = new_id({places_.size(), scope});
    job.priority = one_in(4) ? below(5) - 2 : 0;
    job.first = random_delay(0);
    job.period = random_delay(1);
    job.signal = pick(signals_used_);
    if (job.kind == Kind::script) {
        const Place place = places_[job.id];
        const bool is_tween = one_in(8);
        job.script =
            std::make_shared<Step>(is_tween ? Step{new_id(place), Step::Kind::during, job.first}
                                            : random_script(place, 3));
    }
    jobs_.push_back(job.id);
    note("adding", job.id, static_cast<std::int64_t>(scope));
    const bool plain = job.kind == Kind::function && one_in(2);
    loop_->add(job, plain ? nullptr : make_capture(job.id));
}

ScopeId Player::make_scope(ScopeId parent) {
    note("made scope", scopes_.size(), static_cast<std::int64_t>(parent));
    loop_->make_scope(parent);
    scopes_.push_back(Life::alive);
    return scopes_.size() - 1;
}

void Player::destroy(ScopeId scope) {
    if (scopes_[scope] == Life::alive) {
        scopes_[scope] = Life::dying;
        if (unordered_.empty() || scopes_[no_scope] != Life::dying) {
            note("destroying scope", scope);
        }
        loop_->destroy(scope);
        scopes_[scope] = Life::gone;
    }
}

Step Player::random_step(Place place, int depth) {
    using Kind = Step::Kind;
    const bool nests = depth > 0 && below(5) <= depth;
    const Kind kind = nests ? one_of({Kind::script, Kind::script, Kind::first_of, Kind::all_of})
                            : one_of({Kind::delay, Kind::delay, Kind::signal, Kind::signal,
                                      Kind::signal, Kind::until, Kind::during});
    if (kind == Kind::script) {
        return random_script(place, depth - 1);
    }
    Step step{new_id(place), kind, random_delay(0), pick(signals_used_)};
    for (int count = nests ? 2 + below(2) : 0; count > 0; --count) {
        step.parts.push_back(random_step(place, depth - 1));
    }
    return step;
}

Step Player::random_script(Place place, int depth) {
    Step script{.id = new_id(place), .catches = one_in(2)};
    for (int count = below(5); count > 0; --count) {
        script.parts.push_back(random_step(place, depth));
    }
    return script;
}

updater::Delay Player::random_delay(int least) {
    if (least == 0 && one_in(30)) {
        return milliseconds{-below(100)};
    }
    if (one_in(3)) {
        return updater::Frames{least + below(5)};
    }
    // Multiples of 10 ms often tie with one another, and with the end of a frame.
    return milliseconds{one_in(2) ? 10 * (least + below(8)) : 3 * least + below(100)};
}

/// Returns a scope that has not gone, or else `no_scope`.
ScopeId Player::random_scope() {
    for (int tries = 0; tries < 5; ++tries) {
        const ScopeId scope = one_in(8) ? no_scope : pick(scopes_.size());
        if (scopes_[scope] != Life::gone) {
            return scope;
        }
    }
    return no_scope;
}

/// Returns one of the newer jobs, which may have ended.
Id Player::random_job() {
    const std::size_t recent = std::min(jobs_.size(), 2 * static_cast<std::size_t>(population_));
    return jobs_[jobs_.size() - 1 - pick(recent)];
}

Id Player::new_id(Place place) {
    places_.push_back(place);
    return places_.size() - 1;
}

void Player::note(std::string_view what, std::size_t subject, std::int64_t value) {
    log_.push_back({what, subject, value});
}

} // namespace property
