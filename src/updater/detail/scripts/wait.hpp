#pragma once

#include <updater/detail/clock/timer_clock.hpp>

#include <cstdint>
#include <vector>

namespace updater::detail {

class Strand;

/// What a wait says when it is asked. It fits in two registers.
class Answer {
public:
    enum class Kind : std::uint32_t { over, ask_next_frame, ask_later };

    /// The script goes on, and its next wait counts from `moment`.
    static Answer over(Deadline moment) { return {Kind::over, moment}; }
    static Answer ask_next_frame() { return {Kind::ask_next_frame, {}}; }
    /// With a deadline that never comes, the wait must wake the strand itself.
    static Answer ask_at(Deadline moment) { return {Kind::ask_later, moment}; }

    Kind kind() const { return kind_; }
    Deadline when() const { return {at_, unit_}; }

private:
    Answer(Kind kind, Deadline when) : at_{when.at}, kind_{kind}, unit_{when.unit} {}

    std::int64_t at_;
    Kind kind_;
    Deadline::Unit unit_;
};

/// The way to a deadline that a wait follows frame by frame.
struct Countdown {
    Deadline end;
    double length = 0; // of the whole way, in the unit of `end`
    double progress = 0;
};

/// Something that a script awaits, other than a delay or another script.
class Wait {
public:
    /// Whether it was made with a function whose destructor does something.
    static constexpr bool owns_captures = false;

    /// The script has reached its `co_await`. If this throws, the wait has not begun.
    virtual void begin(Strand& /*strand*/) {}
    /// It is asked at once, and then as it has answered. What it throws ends the wait, and comes
    /// out of the `co_await`.
    virtual Answer ask(Strand& strand) = 0;
    /// The wait is over, or its script is being destroyed.
    virtual void end() noexcept {}
    /// What the `co_await` gives. A wait that gives something hides this with its own.
    void result() const {}

    // These show what lies inside, so that a script's deadlines can be read, moved and held.
    virtual Countdown* countdown() { return nullptr; }
    virtual std::vector<Strand>* branches() { return nullptr; }

protected:
    ~Wait() = default;
};

} // namespace updater::detail
