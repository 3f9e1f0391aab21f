#pragma once

#include <updater/detail/clock/timer_clock.hpp>
#include <updater/detail/tasks/task.hpp>

namespace updater::detail {

/// A task that waits for a deadline: a user's timer, or a script.
class Timer : public Task {
public:
    using Task::Task;

    // These are for a script, which may keep further deadlines inside what it awaits.
    virtual void end_hold() {}
    virtual std::optional<Duration> inner_remaining() { return std::nullopt; }
    virtual void move_inner_deadlines(Deadline /*to*/) {}

    Deadline deadline() const { return {due, unit}; }
    void set_deadline(Deadline deadline) {
        due = deadline.at;
        unit = deadline.unit;
        renew();
    }

    Deadline::Unit unit = Deadline::Unit::never; // of `due`
    Reading held_at;                             // A held timer's clock stands still at this.
};

} // namespace updater::detail
