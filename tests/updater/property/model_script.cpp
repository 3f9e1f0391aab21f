#include "model_script.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace property {
namespace {

using Unit = Moment::Unit;

/// A script's wait of zero lasts one frame.
updater::Delay length_of(const Step& step) {
    return step.delay.frames() + step.delay.time().count() > 0 ? step.delay : updater::Frames{1};
}

/// Returns whether `action` threw.
template <class Action>
bool throws(Action action) {
    try {
        action();
    } catch (const Oops&) {
        return true;
    }
    return false;
}

/// With moments in both units, the script looks again in the next frame.
Moment earliest(const std::vector<Moment>& moments, const Clock& clock) {
    Moment result;
    for (const Moment moment : moments) {
        if (result.unit == Unit::never) {
            result = moment;
        } else if (moment.unit == result.unit) {
            result.at = std::min(result.at, moment.at);
        } else if (moment.unit != Unit::never) {
            result = clock.next_frame();
        }
    }
    return result;
}

/// Within one frame, a moment in frames comes after every moment in time.
Moment latest(const std::vector<Moment>& moments) {
    return std::ranges::max(moments, {}, [](Moment m) { return std::pair{m.unit, m.at}; });
}

} // namespace

/// A step that is under way.
struct ModelScript::Activity {
    enum class Phase { fresh, waiting, over };

    explicit Activity(const Step& performed) : step{performed} {}

    const Step& step;
    Phase phase = Phase::fresh;
    bool threw = false;
    std::int64_t result = 0;

    Capture local;                  // of a script
    std::size_t parts_begun = 0;    // of a script
    std::unique_ptr<Activity> part; // of a script
    std::list<Line> branches;       // of a `first_of` or `all_of`
    Moment end;                     // of a `during`
    double length = 0;              // of a `during`
    double progress = 0;            // of a `during`
    std::size_t signal = 0;         // of a wait for a signal
};

template <class Visit>
void ModelScript::for_each_line(Line& line, Visit visit) {
    Activity* wait = line.activity.get();
    while (wait != nullptr && wait->part) {
        wait = wait->part.get();
    }
    visit(line, wait);
    if (wait != nullptr) {
        for (Line& branch : wait->branches) {
            for_each_line(branch, visit);
        }
    }
}

template <class Visit>
void ModelScript::for_each_deadline(Visit visit) {
    for_each_line(main_, [&](Line& line, Activity* wait) {
        if (wait == nullptr || line.is_being_abandoned()) {
            return;
        }
        if (line.delayed && line.parent != nullptr) {
            visit(line.turn, nullptr);
        } else if (wait->step.kind == Step::Kind::during &&
                   wait->phase == Activity::Phase::waiting) {
            visit(wait->end, wait);
        }
    });
}

ModelScript::ModelScript(Stage& stage, const JobState& job, const Step& step)
    : stage_{stage}, job_{job}, main_{.activity = std::make_unique<Activity>(step)} {}

ModelScript::~ModelScript() {
    abandon(main_, *main_.activity);
}

ModelScript::Outcome ModelScript::take_turn(Moment due) {
    main_.turn = due;
    main_.delayed = false;
    if (proceed(main_, *main_.activity)) {
        return main_.activity->threw ? Outcome::threw : Outcome::ended;
    }
    if (main_.delayed || !job_.stopped) {
        for_each_line(main_, [](Line& line, Activity* /*wait*/) {
            std::erase_if(line.ears, [](const auto& ear) { return !ear.second.awaited; });
        });
    }
    return Outcome::goes_on;
}

void ModelScript::end_hold() {
    for_each_line(main_, [&](Line& line, Activity* wait) {
        job_.clock.put_off(line.turn);
        if (wait != nullptr) {
            job_.clock.put_off(wait->end);
        }
    });
}

bool ModelScript::hear(std::size_t signal, std::int64_t value) {
    bool wakes = false;
    for_each_line(main_, [&](Line& line, Activity* /*wait*/) {
        const auto found = line.ears.find(signal);
        const bool is_own = job_.running && !stage_.in_listener;
        if (found != line.ears.end() && (found->second.awaited || !is_own)) {
            found->second.owed.insert(value);
            stage_.quiet_frames = 0;
            wakes = std::exchange(found->second.asleep, false) || wakes;
        }
    });
    return wakes;
}

bool ModelScript::mourn(std::size_t signal) {
    bool wakes = false;
    for_each_line(main_, [&](Line& line, Activity* /*wait*/) {
        const auto found = line.ears.find(signal);
        if (found != line.ears.end() && std::exchange(found->second.asleep, false)) {
            wakes = found->second.mourns = true;
        }
    });
    return wakes;
}

bool ModelScript::awaits_a_living_signal() {
    bool found = false;
    for_each_line(main_, [&](Line& line, Activity* /*wait*/) {
        for (const auto& [signal, ear] : line.ears) {
            found = found || (ear.awaited && !stage_.dead_signals.contains(signal));
        }
    });
    return found;
}

bool ModelScript::awaits_a_condition() {
    bool found = false;
    for_each_line(main_, [&](Line& /*line*/, Activity* wait) {
        found = found || (wait != nullptr && wait->step.kind == Step::Kind::until &&
                          wait->phase == Activity::Phase::waiting);
    });
    return found;
}

Moment ModelScript::next_turn() {
    bool is_owed = false;
    for_each_line(main_, [&](Line& line, Activity* /*wait*/) {
        for (const auto& [signal, ear] : line.ears) {
            is_owed = is_owed || (ear.awaited && (ear.mourns || !ear.owed.empty()));
        }
    });
    return is_owed ? job_.clock.next_frame() : main_.turn;
}

std::optional<updater::Duration> ModelScript::least_left() {
    std::set<updater::Duration> all;
    for_each_deadline([&](Moment& deadline, Activity* /*during*/) {
        all.insert(job_.clock.time_until(deadline, stage_.dt, stage_.lateness));
    });
    return all.empty() ? std::nullopt : std::optional{*all.begin()};
}

/// The earliest deadlines move, and any that would otherwise come before them.
void ModelScript::move_deadlines(Moment to) {
    const Clock& clock = job_.clock;
    to = clock.reached(to) ? clock.next_frame() : to;
    const updater::Duration least = *least_left();
    for_each_deadline([&](Moment& deadline, Activity* during) {
        const updater::Duration left = clock.time_until(deadline, stage_.dt, stage_.lateness);
        if (left == least || left <= clock.time_until(to, stage_.dt, stage_.lateness)) {
            deadline = to;
            if (during != nullptr) {
                during->length = static_cast<double>(clock.left(to)) / (1 - during->progress);
            }
        }
    });
}

bool ModelScript::proceed(Line& line, Activity& activity) {
    using Phase = Activity::Phase;
    const Step& step = activity.step;
    if (step.kind == Step::Kind::delay) {
        line.delayed = std::exchange(activity.phase, Phase::waiting) == Phase::fresh;
        line.turn = line.delayed ? job_.clock.after(length_of(step), line.turn) : line.turn;
        return !line.delayed;
    }
    if (stops(line)) {
        return false;
    }
    if (step.kind == Step::Kind::script) {
        return proceed_in_turn(line, activity);
    }

    if (activity.phase != Phase::over) {
        if (std::exchange(activity.phase, Phase::waiting) == Phase::fresh) {
            begin_wait(line, activity);
        }
        bool over = true;
        activity.threw = throws([&] { over = poll(line, activity); });
        if (!over) {
            return false;
        }
        line.turn = activity.threw ? job_.clock.this_frame() : line.turn;
        activity.phase = Phase::over;
        end_wait(line, activity);
        if (job_.removed && activity.threw) {
            throw Oops{}; // A script that has been removed catches nothing.
        }
        if (stops(line)) {
            return false;
        }
    }
    if (!activity.threw && step.kind != Step::Kind::until && step.kind != Step::Kind::during) {
        activity.threw = throws([&] { stage_.game.call(step.id, activity.result); });
    }
    return true;
}

bool ModelScript::proceed_in_turn(Line& line, Activity& script) {
    const Step& step = script.step;
    if (!script.local) {
        script.local = stage_.game.make_capture(step.id);
    }
    while (!script.threw && (script.part || script.parts_begun < step.parts.size())) {
        if (!script.part) {
            script.part = std::make_unique<Activity>(step.parts[script.parts_begun++]);
        }
        if (script.phase != Activity::Phase::over && !proceed(line, *script.part)) {
            return false;
        }
        script.phase = Activity::Phase::over; // The part is, but the script may stop here.
        const bool part_threw = script.part->threw;
        if (job_.removed && part_threw) {
            throw Oops{};
        }
        if (stops(line)) {
            return false;
        }
        script.phase = Activity::Phase::waiting;
        script.part.reset();
        script.threw = (part_threw && !step.catches) ||
                       throws([&] { stage_.game.call(step.id, part_threw ? 1 : 0); });
    }
    script.local.reset();
    return true;
}

bool ModelScript::stops(Line& line) const {
    if (job_.stopped) {
        line.turn = job_.clock.next_frame();
    }
    return job_.stopped;
}

void ModelScript::begin_wait(Line& line, Activity& wait) {
    if (wait.step.kind == Step::Kind::during) {
        wait.end = job_.clock.after(length_of(wait.step), line.turn);
        const std::int64_t gone = wait.end.unit == line.turn.unit ? -job_.clock.left(line.turn) : 0;
        wait.length = static_cast<double>(gone + job_.clock.left(wait.end));
    } else if (wait.step.kind == Step::Kind::signal) {
        wait.signal = stage_.signals[wait.step.signal];
        listen(line, wait.signal);
    }
    for (const Step& part : wait.step.parts) {
        wait.branches.push_back({&line, std::make_unique<Activity>(part), line.turn});
    }
}

bool ModelScript::poll(Line& line, Activity& wait) {
    switch (wait.step.kind) {
    case Step::Kind::until:
        if (stage_.game.ask(wait.step.id)) {
            return true;
        }
        line.turn = job_.clock.next_frame();
        return false;
    case Step::Kind::during:
        return poll_during(line, wait);
    case Step::Kind::signal:
        return poll_signal(line, wait);
    default:
        return poll_branches(line, wait);
    }
}

bool ModelScript::poll_during(Line& line, Activity& wait) {
    if (job_.clock.reached(wait.end)) {
        line.turn = wait.end;
        stage_.game.call(wait.step.id, std::llround(full_progress));
        return true;
    }
    const double to_go = static_cast<double>(job_.clock.left(wait.end)) / wait.length;
    wait.progress = std::max(wait.progress, 1 - to_go);
    if (wait.progress > 0) {
        stage_.game.call(wait.step.id, std::llround(wait.progress * full_progress));
    }
    line.turn = job_.clock.next_frame();
    return false;
}

bool ModelScript::poll_signal(Line& line, Activity& wait) const {
    Ear& ear = line.ears.at(wait.signal);
    ear.asleep = ear.owed.empty();
    ear.mourns = false;
    if (ear.asleep || stage_.frame_of_emit.at(*ear.owed.begin()) == stage_.frame) {
        line.turn = {};
        return false;
    }
    wait.result = ear.last_heard = ear.owed.extract(ear.owed.begin()).value();
    line.turn = job_.clock.this_frame();
    return true;
}

bool ModelScript::poll_branches(Line& line, Activity& join) {
    std::vector<Moment> ends;
    std::vector<Moment> turns;
    std::int64_t index = 0;
    for (Line& branch : join.branches) {
        if (branch.activity && run_branch(branch)) {
            if (std::exchange(branch.activity, nullptr)->threw) {
                throw Oops{};
            }
            ends.push_back(branch.turn);
            if (join.step.kind == Step::Kind::first_of) {
                join.result = index;
                line.turn = branch.turn;
                return true;
            }
        } else if (branch.activity) {
            turns.push_back(branch.turn);
        }
        ++index;
    }
    if (turns.empty()) {
        line.turn = latest(ends);
    } else if (!stops(line)) {
        line.turn = earliest(turns, job_.clock);
    }
    return turns.empty();
}

/// A branch catches up on all of its delays before the next branch has its turn.
bool ModelScript::run_branch(Line& branch) {
    while (!job_.stopped && (!branch.delayed || job_.clock.reached(branch.turn))) {
        branch.delayed = false;
        if (proceed(branch, *branch.activity)) {
            return true;
        }
        if (!branch.delayed) {
            break;
        }
    }
    return false;
}

/// The last branch is destroyed first.
void ModelScript::end_wait(Line& line, Activity& wait) {
    const bool had_begun =
        std::exchange(wait.phase, Activity::Phase::over) != Activity::Phase::fresh;
    if (wait.step.kind == Step::Kind::signal && had_begun && line.ears.contains(wait.signal)) {
        Ear& ear = line.ears.at(wait.signal);
        ear.awaited = ear.asleep = false;
    }
    for (Line& branch : wait.branches) {
        branch.lost = true;
    }
    for (; !wait.branches.empty(); wait.branches.pop_back()) {
        Line& branch = wait.branches.back();
        if (branch.activity) {
            abandon(branch, *branch.activity);
        }
        hand_ears_to_parent(branch);
    }
}

/// What a script awaits is destroyed before the script's own locals.
void ModelScript::abandon(Line& line, Activity& activity) {
    end_wait(line, activity);
    if (activity.part) {
        abandon(line, *activity.part);
    }
    activity.local.reset();
}

/// A line that does not listen yet continues the nearest line around it that does.
void ModelScript::listen(Line& line, std::size_t signal) {
    const Line* owner = &line;
    while (owner != nullptr && !owner->ears.contains(signal)) {
        owner = owner->parent;
    }
    const Ear ear = owner != nullptr ? owner->ears.at(signal)
                                     : Ear{.began_after = stage_.last_emit_of_signal[signal]};
    line.ears[signal] = ear;
    line.ears[signal].awaited = true;
}

/// A line continues the branch that has heard the latest emit, or else has listened the longest.
void ModelScript::hand_ears_to_parent(Line& branch) {
    const auto rank = [](const Ear& ear) { return std::pair{ear.last_heard, -ear.began_after}; };
    for (const auto& [signal, ear] : branch.ears) {
        Ear& kept = branch.parent->ears.try_emplace(signal, ear).first->second;
        kept = rank(ear) >= rank(kept) ? ear : kept;
    }
}

} // namespace property
