#pragma once

// How a signal's emits reach the scripts of one updater.
//
// Each emit points to the next, and a script holds only the first that it has yet to hear. So an
// emit is kept once, however many scripts wait for it, and is freed when the last has passed it.

#include <updater/detail/clock/timer_clock.hpp>
#include <updater/detail/support/link.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace updater::detail {

class Feed;
class Strand;

struct Emit {
    ~Emit();

    /// The last in a chain is a blank, which the next emit fills in.
    bool is_blank() const { return next == nullptr; }

    std::int64_t number = 1;
    std::int64_t frame = 0; // It is heard in a later frame than this.
    std::shared_ptr<const void> value;
    std::shared_ptr<Emit> next;
};

/// Where a strand stands in a feed.
struct Position {
    /// Returns the first emit that it has yet to hear, which may be the blank.
    const Emit& unheard();
    std::shared_ptr<const void> hear();

    std::shared_ptr<Feed> feed;
    std::shared_ptr<Emit> next;
    // These are numbers of emits.
    std::int64_t first = 0;
    std::int64_t last_heard = 0;
    std::vector<std::int64_t> missed{}; // Its own script made them, between two waits.
};

struct Subscription {
    explicit Subscription(Position start) : position{std::move(start)} {}
    Subscription(const Subscription&) = delete;
    Subscription& operator=(const Subscription&) = delete;
    ~Subscription() { unlink<&Subscription::link>(*this); }

    Position position;
    Strand* strand = nullptr; // the one that awaits the signal, or that may come back to it
    Link<Subscription> link;
};

/// Its subscriptions own it together.
class Feed : public std::enable_shared_from_this<Feed> {
public:
    explicit Feed(const TimerClock& clock) : clock_{clock} {}
    ~Feed() { unlink<&Feed::link>(*this); }

    const TimerClock& clock() const { return clock_; }
    /// Returns the position from which only later emits are heard.
    Position end() { return {shared_from_this(), blank_, blank_->number}; }

    /// Has the next emit wake the subscription's strand.
    void wake_on_emit(Subscription& subscription) { enlist(asleep_, subscription); }
    /// Makes the subscription miss what its own script emits, until it awaits the signal again.
    void leave(Subscription& subscription) { enlist(away_, subscription); }

    /// Takes the memory that `publish` needs, so that that cannot fail.
    void prepare();
    void publish(const std::shared_ptr<const void>& value) noexcept;

    Link<Feed> link; // to the signal's feeds for other updaters

private:
    static void enlist(Subscription*& list, Subscription& subscription);

    const TimerClock& clock_;
    std::shared_ptr<Emit> blank_ = std::make_shared<Emit>();
    std::shared_ptr<Emit> spare_;
    Subscription* asleep_ = nullptr;
    Subscription* away_ = nullptr;
};

} // namespace updater::detail
