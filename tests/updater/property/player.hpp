#pragma once

#include "loop.hpp"

#include <ostream>
#include <random>
#include <set>
#include <string_view>

namespace property {

/// One thing that a player saw or did.
struct Event {
    std::string_view what;
    std::size_t subject = 0;
    std::int64_t value = 0;

    friend bool operator==(const Event&, const Event&) = default;
    friend std::ostream& operator<<(std::ostream& out, const Event& event) {
        return out << event.what << ' ' << event.subject << ": " << event.value;
    }
};

/// Does random things to a loop: between frames, inside every kind of call, and in the destructors
/// of captures. Two players with one seed do the same, for as long as their loops behave the same.
class Player final : private Game {
public:
    Player(std::unique_ptr<Loop> (*make_loop)(Game&), unsigned seed);

    /// Plays one whole game, destroys everything in a random order, and returns what happened.
    std::vector<Event> play();

private:
    enum class Life { alive, dying, gone };

    /// The job or the step in whose code the player is.
    struct Place {
        Id job = 0;
        ScopeId scope = no_scope;
    };

    void call(Id id, std::int64_t value) override;
    bool ask(Id id) override;
    Capture make_capture(Id id) override;
    void destroyed(Id id, std::optional<ScopeId> owned);

    void take_turn();
    void act(Place place);
    void act_on_job(Id id);
    void act_on_scope(ScopeId scope);
    void act_on_updater();
    void add(ScopeId scope);
    ScopeId make_scope(ScopeId parent);
    void destroy(ScopeId scope);
    template <class Action>
    void catching(Action action);
    void emit(std::size_t signal);

    Step random_step(Place place, int depth);
    Step random_script(Place place, int depth);
    updater::Delay random_delay(int least);
    ScopeId random_scope();
    Id random_job();
    int below(int limit) { return static_cast<int>(pick(static_cast<std::size_t>(limit))); }
    std::size_t pick(std::size_t count) { return random_() % count; }
    bool one_in(int count) { return below(count) == 0; }
    template <class T, std::size_t count>
    T one_of(const T (&choices)[count]) { // NOLINT(modernize-avoid-c-arrays): It takes braces.
        return choices[pick(count)];
    }
    Id new_id(Place place);
    void note(std::string_view what, std::size_t subject, std::int64_t value = 0);

    std::mt19937 random_;
    // Each game has a character of its own, so that some are calm enough for long scripts to end.
    int calls_per_act_ = one_of({2, 6, 20});
    int calls_per_throw_ = one_of({25, 300, 100'000});
    int script_share_ = one_of({0, 30, 90}); // in percent
    std::size_t signals_used_ = 1 + pick(signal_count);
    int population_ = one_of({6, 25, 100});

    std::unique_ptr<Loop> loop_;
    std::vector<Life> scopes_{Life::alive}; // The first is the updater.
    std::vector<Place> places_;             // by id
    std::vector<Id> jobs_;
    std::vector<Event> log_;
    std::multiset<Id> unordered_;
    std::int64_t emits_ = 0;
    bool stopped_ = false;
    int acts_left_ = 0; // in this turn, so that every chain of acts ends
};

} // namespace property
