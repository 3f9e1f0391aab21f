// The model of an updater and its scopes. It keeps one list of jobs, and searches it for
// everything.

#include "loop.hpp"
#include "model_script.hpp"

#include <algorithm>
#include <map>
#include <utility>

using updater::Delay;
using updater::Duration;

namespace property {
namespace {

using Unit = Moment::Unit;

/// A job that has been scheduled. Whoever calls it shares it, so it outlives its own removal.
struct Item : JobState {
    Job job;
    Moment deadline;
    /// The first frame in which it may run. For `on_refresh`, it is the first refresh.
    std::int64_t not_before = 0;
    std::size_t signal = 0; // of a listener
    bool held = false;
    bool was_set_to_zero = false;
    bool rescheduled = false; // in the call that is running
    Capture capture;
    std::unique_ptr<ModelScript> script; // It comes last, so that it dies before the capture.
};

using ItemPtr = std::shared_ptr<Item>;

struct Node {
    ScopeId parent = no_scope;
    std::vector<ScopeId> children{}; // oldest first
    int holds = 0;
};

class Model final : public Loop {
public:
    explicit Model(Game& game) : stage_{.game = game, .dt = frame_at(first_fps)} {}

    void add(const Job& job, Capture capture) override {
        if (closed_ && job.kind != Job::Kind::post) { // Posts are the last that an updater ends.
            return;
        }
        const auto item = std::make_shared<Item>();
        item->job = job;
        item->capture = std::move(capture);
        item->held = held(job.scope);
        item->signal = stage_.signals[job.signal];
        item->not_before =
            job.kind == Job::Kind::defer && may_defer_ ? stage_.frame : next_for(*item);
        if (job.kind == Job::Kind::after || job.kind == Job::Kind::every) {
            item->deadline = deadline_for(*item, job.first);
            set_lateness_rule(*item, job.first);
        } else if (job.kind == Job::Kind::script) {
            item->deadline = item->clock.next_frame();
            item->script = std::make_unique<ModelScript>(stage_, *item, *job.script);
        }
        note_change(*item);
        (job.kind == Job::Kind::post ? posted_ : items_)[job.id] = item;
    }

    bool remove(Id id) override {
        const auto node = items_.extract(id);
        if (node) {
            note_change(*node.mapped());
            node.mapped()->removed = node.mapped()->stopped = true;
        }
        return !node.empty();
    }

    bool contains(Id id) const override { return items_.contains(id); }

    std::optional<Duration> remaining(Id id) const override {
        if (!contains(id)) {
            return std::nullopt;
        }
        const Item& item = *items_.at(id);
        if (item.script && !(item.running && item.rescheduled) && item.script->least_left()) {
            return item.script->least_left();
        }
        if (item.deadline.unit == Unit::never ||
            (item.script && !item.running && item.script->awaits_a_condition())) {
            return std::nullopt;
        }
        return item.clock.time_until(item.deadline, stage_.dt, stage_.lateness);
    }

    bool reschedule(Id id, Delay delay) override {
        if (!remaining(id)) {
            return false;
        }
        Item& item = *items_.at(id);
        note_change(item);
        if (item.script && delay.frames() + delay.time().count() == 0) {
            delay = updater::Frames{1};
        }
        if (item.script && !item.running && item.script->least_left()) {
            item.script->move_deadlines(deadline_for(item, delay));
            wake(item);
            return true;
        }
        item.deadline = deadline_for(item, delay);
        set_lateness_rule(item, delay);
        item.rescheduled = true;
        return true;
    }

    void make_scope(ScopeId parent) override {
        scopes_[parent].children.push_back(scopes_.size());
        scopes_.push_back({parent});
    }

    void hold(ScopeId scope) override {
        ++scopes_[scope].holds;
        update_holds();
    }

    void release(ScopeId scope) override {
        scopes_[scope].holds = std::max(scopes_[scope].holds - 1, 0);
        update_holds();
    }

    bool held(ScopeId scope) const override {
        return scope != no_scope && (scopes_[scope].holds > 0 || held(scopes_[scope].parent));
    }

    void clear(ScopeId scope) override {
        for (const Id id : order_of_destruction(scope)) {
            remove(id);
        }
    }

    /// The children of a scope that dies become the updater's newest scopes.
    void destroy(ScopeId scope) override {
        if (scope == no_scope) {
            closed_ = interrupted_ = true;
            clear(no_scope);
            std::exchange(posted_, {}).clear();
            return;
        }
        do {
            clear(scope);
        } while (!members(scope).empty());
        std::erase(scopes_[scopes_[scope].parent].children, scope);
        for (const ScopeId child : scopes_[scope].children) {
            scopes_[child].parent = no_scope;
            scopes_[no_scope].children.push_back(child);
        }
        update_holds();
    }

    void emit(std::size_t signal, std::int64_t value) override {
        stage_.frame_of_emit[value] = stage_.frame;
        if (!is_deaf_) {
            stage_.last_emit_of_signal[stage_.signals[signal]] = value;
        }
        for (const auto& [id, item] : items_) {
            if (item->script && !is_deaf_ && item->script->hear(stage_.signals[signal], value) &&
                has_next_deadline(*item)) {
                wake(*item);
            }
        }
        const std::size_t emitted = stage_.signals[signal];
        emitting_.push_back(emitted);
        const bool was_in_listener = std::exchange(stage_.in_listener, true);
        finally([&] { call_listeners(emitted, value); },
                [&] {
                    stage_.in_listener = was_in_listener;
                    emitting_.pop_back();
                    bury_if_dead(emitted);
                });
    }

    void replace_signal(std::size_t signal) override {
        stage_.signals[signal] += signal_count;
        bury_if_dead(stage_.signals[signal] - signal_count);
    }

    void set_fps(int fps) override {
        if (in_frame_ && std::exchange(stage_.dt, frame_at(fps)) != frame_at(fps)) {
            stage_.quiet_frames = 0;
        }
    }
    void start() override {
        frame_ = stage_.quiet_frames = 0;
        time_ = owed_ = stage_.lateness = {};
        running_ = is_before_time_zero_ = interrupted_ = true;
        paused_ = is_deaf_ = false;
    }
    void stop() override {
        running_ = false;
        is_deaf_ = interrupted_ = true;
    }
    void pause() override { paused_ = was_paused_ = interrupted_ = true; }
    void resume() override { paused_ = false; }

    void step() override {
        if (paused_ && !in_frame_) {
            owed_ = std::max(owed_, Duration::zero());
            run_frame();
        }
    }

    void advance(std::int64_t frames) override {
        for (; frames > 0 && !in_frame_ && !closed_; --frames) {
            run_frame();
        }
    }

    bool rewind(std::int64_t frames) override {
        if (in_frame_ || frames > stage_.quiet_frames) {
            return false;
        }
        move_clocks(-frames);
        return true;
    }

    void refresh(Duration interval) override {
        if (!running_) {
            return;
        }
        if (std::exchange(is_before_time_zero_, false)) {
            interval = {};
        }
        std::int64_t frames = 0;
        const bool was_paused = std::exchange(was_paused_, paused_);
        if (paused_) {
            run_posted();
        } else if (!was_paused) {
            owed_ += interval;
            interrupted_ = false;
            for (; frames < max_frames_per_refresh && owed_.count() > 0 && !interrupted_;
                 ++frames) {
                owed_ -= stage_.dt;
                run_frame();
            }
        }
        ++refreshes_;
        while (const ItemPtr item = longest_waiting(Job::Kind::on_refresh, refreshes_)) {
            item->not_before = refreshes_ + 1;
            stage_.game.call(item->job.id, frames);
        }
    }

    Status status() override { return {frame_, time_, items_.size()}; }

private:
    static Duration frame_at(int fps) { return std::chrono::milliseconds{1000 / fps}; }

    std::int64_t next_for(const Item& item) const {
        return (item.job.kind == Job::Kind::on_refresh ? refreshes_ : stage_.frame) + 1;
    }

    /// Inside a timer's call, a delay in time counts from that timer's deadline.
    Moment deadline_for(const Item& item, Delay delay) const {
        const Duration back = delay.time().count() > 0 ? stage_.lateness : Duration::zero();
        return item.clock.after(delay, {Unit::time, item.clock.ns - back.count()});
    }

    /// Only a delay above zero catches up in this frame, and not in a call that has been held.
    void set_lateness_rule(Item& item, Delay delay) const {
        item.was_set_to_zero = delay.time().count() == 0;
        const bool waits = item.was_set_to_zero || (item.running && item.stopped);
        item.not_before = stage_.frame + (waits ? 1 : 0);
    }

    std::vector<Id> members(ScopeId scope) const {
        std::vector<Id> ids;
        for (const auto& [id, item] : items_) {
            if (item->job.scope == scope) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    /// The innermost and newest scopes come first, and within a scope the oldest member.
    std::vector<Id> order_of_destruction(ScopeId scope) const {
        std::vector<Id> order = members(scope);
        for (const ScopeId child : scopes_[scope].children) {
            const std::vector<Id> inner = order_of_destruction(child);
            order.insert(order.begin(), inner.begin(), inner.end());
        }
        return order;
    }

    std::vector<Id> listeners(std::size_t signal) const {
        std::vector<Id> ids;
        for (const auto& [id, item] : items_) {
            if (item->job.kind == Job::Kind::listener && item->signal == signal) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    void call_listeners(std::size_t signal, std::int64_t value) {
        for (const Id id : listeners(signal)) {
            if (const ItemPtr item = contains(id) ? items_.at(id) : nullptr) {
                stage_.game.call(id, value);
            }
        }
    }

    /// A signal that has been replaced lives until its last emit is over.
    void bury_if_dead(std::size_t signal) {
        if (std::ranges::count(stage_.signals, signal) + std::ranges::count(emitting_, signal) ==
            0) {
            stage_.dead_signals.insert(signal);
            for (const auto& [id, item] : items_) {
                if (item->script && item->script->mourn(signal) && has_next_deadline(*item)) {
                    wake(*item);
                }
            }
            for (const Id id : listeners(signal)) {
                remove(id);
            }
        }
    }

    void update_holds() {
        for (const auto& [id, item] : items_) {
            const bool was_held = std::exchange(item->held, held(item->job.scope));
            item->stopped = item->stopped || item->held;
            if (was_held != item->held) {
                note_change(*item);
            }
            if (was_held && !item->held) {
                item->not_before = next_for(*item);
                if (has_next_deadline(*item)) {
                    item->clock.put_off(item->deadline);
                }
                if (item->script && !item->running) {
                    item->script->end_hold();
                }
            }
        }
    }

    static bool has_next_deadline(const Item& item) { return !item.running || item.rescheduled; }

    void note_change(const Item& item) {
        if (item.script || item.job.kind == Job::Kind::after || item.job.kind == Job::Kind::every) {
            stage_.quiet_frames = 0;
        }
    }

    void wake(Item& script) {
        if (script.held || !script.clock.reached(script.deadline)) {
            note_change(script);
            script.deadline = script.clock.next_frame();
        }
    }

    void move_clocks(std::int64_t frames) {
        frame_ += frames;
        stage_.quiet_frames += frames;
        time_ += frames * stage_.dt;
        for (const auto& [id, item] : items_) {
            if (!item->held) {
                item->clock.ns += frames * stage_.dt.count();
                item->clock.frames += frames;
            }
        }
    }

    void run_frame() {
        ++stage_.frame;
        is_deaf_ = false;
        move_clocks(1);
        in_frame_ = may_defer_ = true;
        const bool was_in_listener = std::exchange(stage_.in_listener, false);
        finally([this] { run_phases(); },
                [&] {
                    in_frame_ = may_defer_ = false;
                    stage_.in_listener = was_in_listener;
                });
    }

    /// A call that is posted meanwhile has a higher id than `last`, and waits.
    void run_posted() {
        const Id last = posted_.empty() ? 0 : posted_.rbegin()->first;
        while (!posted_.empty() && posted_.begin()->first <= last) {
            const auto node = posted_.extract(posted_.begin());
            stage_.game.call(node.key(), 0);
        }
    }

    void run_phases() {
        run_posted();
        while (const ItemPtr item = next_timer()) {
            note_change(*item);
            item->script ? run_script(*item) : run_timer(*item);
        }
        run_functions();
        may_defer_ = false;
        while (const ItemPtr item = longest_waiting(Job::Kind::defer, stage_.frame)) {
            finally([&] { stage_.game.call(item->job.id, 0); }, [&] { remove(item->job.id); });
        }
    }

    /// Returns the wanted item that has the least key, and of several the oldest.
    template <class Wanted, class Key>
    ItemPtr first(Wanted wanted, Key key) const {
        ItemPtr best;
        for (const auto& [id, item] : items_) {
            if (!item->held && wanted(*item) && (!best || key(*item) < key(*best))) {
                best = item;
            }
        }
        return best;
    }

    ItemPtr longest_waiting(Job::Kind kind, std::int64_t now) const {
        return first(
            [&](const Item& item) { return item.job.kind == kind && item.not_before <= now; },
            [](const Item& item) { return item.not_before; });
    }

    /// Timers and scripts go by deadline. In game time, one in frames lies at this frame's end.
    ItemPtr next_timer() const {
        const auto left = [](const Item& item) { return item.clock.left(item.deadline); };
        const auto first_in = [&](Unit unit) {
            return first(
                [&](const Item& item) {
                    return item.deadline.unit == unit && left(item) <= 0 &&
                           item.not_before <= stage_.frame;
                },
                left);
        };
        const ItemPtr timed = first_in(Unit::time);
        const ItemPtr counted = first_in(Unit::frames);
        const bool timed_first =
            timed && (!counted || left(*timed) < 0 || timed->job.id < counted->job.id);
        return timed_first ? timed : counted;
    }

    void run_timer(Item& timer) {
        if (!std::exchange(timer.was_set_to_zero, false) && timer.deadline.unit == Unit::time) {
            stage_.lateness = Duration{-timer.clock.left(timer.deadline)};
        }
        timer.running = true;
        timer.stopped = false;
        timer.rescheduled = timer.job.kind == Job::Kind::every;
        if (timer.rescheduled) {
            timer.deadline = timer.clock.after(timer.job.period, timer.deadline);
        }
        finally([&] { stage_.game.call(timer.job.id, 0); },
                [&] {
                    timer.running = false;
                    stage_.lateness = {};
                    if (!timer.rescheduled) {
                        remove(timer.job.id);
                    }
                });
    }

    void run_script(Item& item) {
        item.running = true;
        item.stopped = item.rescheduled = false;
        const ModelScript::Outcome outcome = item.script->take_turn(item.deadline);
        item.running = false;
        if (outcome != ModelScript::Outcome::goes_on) {
            remove(item.job.id);
        }
        if (outcome == ModelScript::Outcome::threw) {
            throw Oops{};
        }
        if (!item.rescheduled) {
            item.deadline = item.script->next_turn();
            if (item.deadline.unit == Unit::never && !item.script->awaits_a_living_signal()) {
                remove(item.job.id);
            }
        } else if (item.script->least_left()) {
            item.script->move_deadlines(std::exchange(item.deadline, item.clock.next_frame()));
        }
    }

    void run_functions() {
        std::vector<std::pair<int, Id>> order;
        for (const auto& [id, item] : items_) {
            if (item->job.kind == Job::Kind::function) {
                order.emplace_back(item->job.priority, id);
            }
        }
        std::ranges::sort(order);
        for (const auto& [priority, id] : order) {
            const ItemPtr item = contains(id) ? items_.at(id) : nullptr;
            if (item && !item->held && item->not_before <= stage_.frame) {
                stage_.game.call(id, 0);
            }
        }
    }

    template <class Action, class Afterwards>
    static void finally(Action action, Afterwards afterwards) {
        try {
            action();
        } catch (const Oops&) {
            afterwards();
            throw;
        }
        afterwards();
    }

    Stage stage_;
    std::map<Id, ItemPtr> items_;
    std::map<Id, ItemPtr> posted_;
    std::vector<std::size_t> emitting_;
    std::vector<Node> scopes_{Node{}};

    std::int64_t frame_ = 0; // as the game counts, whereas the stage's count only rises
    Duration time_{};
    Duration owed_{}; // how far the present is ahead of game time
    std::int64_t refreshes_ = 0;
    bool running_ = true;
    bool is_before_time_zero_ = false;
    bool is_deaf_ = false; // Scripts collect no emits.
    bool paused_ = false;
    bool was_paused_ = false;
    bool interrupted_ = false;
    bool in_frame_ = false;
    bool may_defer_ = false; // What is deferred now runs in this frame.
    bool closed_ = false;
};

} // namespace

std::unique_ptr<Loop> make_model(Game& game) {
    return std::make_unique<Model>(game);
}

} // namespace property
