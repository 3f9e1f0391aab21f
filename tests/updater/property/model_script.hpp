#pragma once

// The model of a running script. It walks the tree of steps, and uses no coroutines.

#include "loop.hpp"
#include "model_clock.hpp"

#include <array>
#include <list>
#include <map>
#include <optional>
#include <set>

namespace property {

/// What all of the model's scripts share.
struct Stage {
    Game& game;
    std::int64_t frame = 0;
    updater::Duration dt{};
    updater::Duration lateness{}; // of the timer that is being called
    /// How many of the last frames a rewind can undo. Any change to a timer or script makes it 0.
    std::int64_t quiet_frames = 0;
    bool in_listener = false; // and not in a frame that the listener runs
    /// Which signal is in each place. No two signals ever have the same number.
    std::array<std::size_t, signal_count> signals{0, 1, 2};
    /// Every emit so far, by its value, which is higher for each.
    std::map<std::int64_t, std::int64_t> frame_of_emit{};
    std::map<std::size_t, std::int64_t> last_emit_of_signal{};
    std::set<std::size_t> dead_signals{};
};

/// What a script needs to know of its job.
struct JobState {
    Clock clock;
    bool running = false;
    bool removed = false;
    /// It has been held or removed in this turn, and so stops at its next await.
    bool stopped = false;
};

class ModelScript {
public:
    ModelScript(Stage& stage, const JobState& job, const Step& step);
    ModelScript(const ModelScript&) = delete;
    ModelScript& operator=(const ModelScript&) = delete;
    ~ModelScript();

    enum class Outcome { goes_on, ended, threw };

    /// Takes the turn that was due at `due`. If the script goes on, `next_turn` says when.
    Outcome take_turn(Moment due);
    Moment next_turn();
    void end_hold();

    /// Returns whether the emit wakes the script.
    bool hear(std::size_t signal, std::int64_t value);
    /// Returns whether the signal's death wakes the script.
    bool mourn(std::size_t signal);
    bool awaits_a_living_signal();
    bool awaits_a_condition();

    /// Returns the least time that a delay in a branch, or a `during`, has left.
    std::optional<updater::Duration> least_left();
    void move_deadlines(Moment to);

private:
    struct Activity;

    /// The rule for emits: a line is owed each emit that is made while it listens, and hears what
    /// it is owed once, oldest first. It listens from its `co_await` to the end of the turn in
    /// which that ends, except to what its own script emits meanwhile.
    struct Ear {
        std::set<std::int64_t> owed{};
        std::int64_t began_after = 0; // the signal's last emit at that moment
        std::int64_t last_heard = 0;
        bool awaited = false;
        bool asleep = false;
        bool mourns = false; // The signal has died since the line last looked.
    };

    /// The script itself, or one branch of a `first_of` or `all_of`.
    struct Line {
        bool is_being_abandoned() const {
            return lost || (parent != nullptr && parent->is_being_abandoned());
        }

        Line* parent = nullptr;
        std::unique_ptr<Activity> activity{};
        Moment turn{};
        bool delayed = false;
        bool lost = false;                 // The wait that it is a branch of is over.
        std::map<std::size_t, Ear> ears{}; // by signal
    };

    // Those that return a bool say whether the activity, or its wait, is over.
    bool proceed(Line& line, Activity& activity);
    bool proceed_in_turn(Line& line, Activity& script);
    bool stops(Line& line) const;
    void begin_wait(Line& line, Activity& wait);
    bool poll(Line& line, Activity& wait);
    bool poll_during(Line& line, Activity& wait);
    bool poll_signal(Line& line, Activity& wait) const;
    bool poll_branches(Line& line, Activity& join);
    bool run_branch(Line& branch);
    void end_wait(Line& line, Activity& wait);
    void abandon(Line& line, Activity& activity);
    void listen(Line& line, std::size_t signal);
    static void hand_ears_to_parent(Line& branch);
    /// Calls `visit(line, wait)` for each line, with the innermost step that it is in, if any.
    template <class Visit>
    static void for_each_line(Line& line, Visit visit);
    /// Calls `visit(deadline, during)`, where `during` is null for a delay.
    template <class Visit>
    void for_each_deadline(Visit visit);

    Stage& stage_;
    const JobState& job_;
    Line main_;
};

} // namespace property
