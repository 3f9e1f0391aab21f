#pragma once

#include <updater/detail/clock/timer_clock.hpp>

#include <cstdint>
#include <vector>

namespace updater::detail {

class Branch;

/// The result of polling a wait. It is laid out to fit in two registers.
class Poll {
public:
    enum class Kind : std::uint32_t { over, again_next_frame, again_later };

    /// The script goes on, and its next wait counts from `moment`.
    static Poll over(Deadline moment) { return {Kind::over, moment}; }
    static Poll again_next_frame() { return {Kind::again_next_frame, {}}; }
    /// If `moment` never comes, the wait must wake the branch itself.
    static Poll again_at(Deadline moment) { return {Kind::again_later, moment}; }

    Kind kind() const { return kind_; }
    Deadline when() const { return {at_, unit_}; }

private:
    Poll(Kind kind, Deadline when) : at_{when.at}, kind_{kind}, unit_{when.unit} {}

    std::int64_t at_;
    Kind kind_;
    Deadline::Unit unit_;
};

/// How far a `during` has got.
struct Countdown {
    Deadline end;
    double length = 0; // of the whole way, in the unit of `end`
    double progress = 0;
};

/// Something that a script awaits, other than a delay or another script.
class Wait {
public:
    /// Whether the wait was made with a function whose destructor does something.
    static constexpr bool owns_captures = false;

    /// The script has reached its `co_await`. If this throws, the wait has not begun.
    virtual void begin(Branch& /*branch*/) {}
    /// A wait is polled at once, and then whenever its last result says. An exception ends the
    /// wait, and comes out of the `co_await`.
    virtual Poll poll(Branch& branch) = 0;
    /// The wait is over, or its script is being destroyed.
    virtual void end() noexcept {}
    /// What the `co_await` gives. A wait that gives something hides this with its own.
    void result() const {}

    /// Returns whether a signal that is still alive can wake the wait.
    virtual bool listens() const { return false; }
    /// Returns whether the wait asks a condition, so that its next turn is no deadline.
    virtual bool asks() const { return false; }

    // These show what lies inside, so that a script's deadlines can be read, moved and held.
    virtual Countdown* countdown() { return nullptr; }
    virtual std::vector<Branch>* branches() { return nullptr; }

protected:
    ~Wait() = default;
};

} // namespace updater::detail
