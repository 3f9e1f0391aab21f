#pragma once

// How a signal's emits reach the scripts of one updater.
//
// The *log* is a linked list of emits, oldest first, and a script points only to the first that it
// has yet to hear. So an emit is kept once, however many scripts wait for it, and is freed when the
// last script has passed it.

#include <updater/detail/clock/timer_clock.hpp>
#include <updater/detail/support/link.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace updater::detail {

class EmitLog;

/// What a signal knows of a branch of a script.
class Subscriber {
public:
    /// Has the branch's wait polled again, by the next frame.
    virtual void wake() = 0;
    /// Returns whether the script is having its turn.
    virtual bool is_running() const = 0;
    /// Returns the branch that awaits this one in a `first_of` or an `all_of`, or null.
    virtual Subscriber* parent() const = 0;

protected:
    ~Subscriber() = default;
};

struct Emit {
    ~Emit();

    /// The last entry of a log is a blank, which the next emit fills in.
    bool is_blank() const { return next == nullptr; }

    std::int64_t number = 1;
    std::int64_t frame = 0; // Scripts hear the emit in a later frame than this.
    std::shared_ptr<const void> value;
    std::shared_ptr<Emit> next;
};

/// How far a subscriber has read in a log.
struct LogPosition {
    /// This may be the blank.
    const Emit& first_unheard();
    /// Moves past that emit, and returns its value.
    std::shared_ptr<const void> hear();

    std::shared_ptr<EmitLog> log;
    std::shared_ptr<Emit> next;
    // These are numbers of emits.
    std::int64_t began_at = 0;
    std::int64_t last_heard = 0;
    std::vector<std::int64_t> skipped{}; // The script made these itself, between two waits.
};

struct Subscription {
    explicit Subscription(LogPosition start) : position{std::move(start)} {}
    Subscription(const Subscription&) = delete;
    Subscription& operator=(const Subscription&) = delete;
    ~Subscription() { unlink<&Subscription::link>(*this); }

    LogPosition position;
    Subscriber* subscriber = nullptr; // It awaits the signal, or may come back to it.
    Link<Subscription> link;
};

/// The subscriptions own their log together.
class EmitLog : public std::enable_shared_from_this<EmitLog> {
public:
    explicit EmitLog(TimerClock& clock) : clock_{clock} {}
    ~EmitLog() { unlink<&EmitLog::link>(*this); }

    const TimerClock& clock() const { return clock_; }
    /// Returns the position from which only later emits are heard.
    LogPosition end() { return {shared_from_this(), blank_, blank_->number}; }

    /// Has the next emit wake the subscriber.
    void wake_on_emit(Subscription& subscription) { move_to(asleep_, subscription); }
    /// Makes the subscriber skip what its own script emits, until it awaits the signal again.
    void skip_own_emits(Subscription& subscription) { move_to(between_waits_, subscription); }

    /// Takes the memory that `append` needs, so that `append` cannot fail.
    void reserve();
    void append(const std::shared_ptr<const void>& value) noexcept;
    void wake_all() noexcept;

    Link<EmitLog> link; // to the signal's logs for other updaters

private:
    static void move_to(Subscription*& list, Subscription& subscription);

    TimerClock& clock_;
    std::shared_ptr<Emit> blank_ = std::make_shared<Emit>();
    std::shared_ptr<Emit> next_blank_;
    Subscription* asleep_ = nullptr;
    Subscription* between_waits_ = nullptr;
};

} // namespace updater::detail
