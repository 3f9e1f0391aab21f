#pragma once

// Events come between refreshes, and a refresh may run no frame or several. The queue hands each
// event to exactly one frame:
//
//     updater::InputQueue<Key> input;
//     loop.add([&](const updater::Frame& frame) {
//         for (const Key& key : input.take(frame)) { ... }
//     });
//     ...
//     if (!input.push(when, key)) { ... }              // from the window's event loop

#include <updater/detail/support/fail.hpp>
#include <updater/detail/support/on_exit.hpp>
#include <updater/frame.hpp>
#include <updater/time.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

namespace updater {

/// An event, and the index of the frame that took it.
template <class Event>
struct Recorded {
    std::int64_t frame = 0;
    Event event;

    friend bool operator==(const Recorded&, const Recorded&) = default;
};

template <class Event>
class InputQueue {
public:
    using Record = std::vector<Recorded<Event>>;

    static constexpr std::size_t default_capacity = 100'000;

    /// `capacity` is how many events may wait for a frame. The queue grows as it fills.
    explicit InputQueue(std::size_t capacity = default_capacity) : capacity_{capacity} {}

    /// `when` is on the clock given to `dispatch`. Returns false, and keeps nothing, if the queue
    /// is full or playing a record.
    [[nodiscard]] bool push(TimePoint when, Event event) {
        if (playing() || waiting_.size() >= capacity_) {
            return false;
        }
        waiting_.push_back({when, std::move(event)});
        return true;
    }

    /// Returns the frame's events, in the order pushed, and the same again if the frame asks again.
    /// When a refresh runs several frames the timestamps decide which frame gets an event, and the
    /// last frame takes all that remain.
    const std::vector<Event>& take(const Frame& frame) {
        const detail::InputClaim& claim = detail::FrameAccess::input(frame);
        if (claim.serial != 0 && claim.serial == last_claim_.serial) {
            return taken_;
        }
        if (claim.outermost == last_claim_.outermost && !claim.is_of_same_updater(last_claim_)) {
            detail::throw_logic_error("updater: an inner updater needs an InputQueue of its own, "
                                      "since another updater takes these events in the same frame");
        }
        if (playing()) {
            require_in_time(frame);
            take_from(playback_, frame, [&](const auto& at) { return at.frame <= frame.index; });
        } else {
            take_from(waiting_, frame, [&](const Stamped& at) { return at.when <= claim.until; });
        }
        last_claim_ = claim;
        return taken_;
    }

    /// Drops the pushed events that wait for a frame. A record that is playing goes on.
    void clear() { waiting_.clear(); }

    /// Returns how many pushed events wait for a frame.
    std::size_t size() const { return waiting_.size(); }

    /// Begins a new record, which grows with every event taken until `stop_recording`.
    void start_recording()
        requires std::is_copy_constructible_v<Event>
    {
        record_.clear();
        recording_ = true;
    }
    void stop_recording() { recording_ = false; }
    const Record& record() const { return record_; }

    /// Hands each event to the frame with its index, and drops the events that wait.
    /// A record that is out of order is refused here, and one that begins too late by `take`.
    void play(Record record) {
        if (!std::ranges::is_sorted(record, {}, &Recorded<Event>::frame)) {
            detail::throw_invalid_argument(
                "updater: a record must be in order of frame. Was start() or set_frame() called "
                "while it was being recorded?");
        }
        playback_ = Playback(std::move_iterator{record.begin()}, std::move_iterator{record.end()});
        waiting_.clear();
        has_begun_playing_ = false;
    }
    /// Returns true until the record's last event has been taken.
    bool playing() const { return !playback_.empty(); }

private:
    struct Stamped {
        TimePoint when;
        Event event;
    };
    using Playback = std::deque<Recorded<Event>>;

    void require_in_time(const Frame& frame) {
        if (!has_begun_playing_ && frame.index > 1 && frame.index > playback_.front().frame) {
            detail::throw_logic_error("updater: the record's first frame has passed. Call start() "
                                      "or set_frame() before playing it");
        }
        has_begun_playing_ = true;
    }

    template <class Queue, class IsDue>
    void take_from(Queue& queue, [[maybe_unused]] const Frame& frame, IsDue is_due) {
        const auto due_end = std::find_if_not(queue.begin(), queue.end(), is_due);
        const auto count = static_cast<std::size_t>(due_end - queue.begin());
        // All that can fail comes before any event is moved, so that a failure loses none.
        taken_.clear();
        taken_.reserve(count);
        if constexpr (std::is_copy_constructible_v<Event>) {
            std::size_t copied = 0;
            const detail::OnExit record_all_or_none{[&] {
                for (std::size_t extra = copied < count ? copied : 0; extra > 0; --extra) {
                    record_.pop_back();
                }
            }};
            for (; recording_ && copied < count; ++copied) {
                record_.push_back({frame.index, queue[copied].event});
            }
        }
        for (; taken_.size() < count; queue.pop_front()) {
            taken_.push_back(std::move(queue.front().event));
        }
    }

    std::size_t capacity_;
    std::deque<Stamped> waiting_;
    Playback playback_;
    std::vector<Event> taken_;
    detail::InputClaim last_claim_; // of the frame that has `taken_`
    Record record_;
    bool recording_ = false;
    bool has_begun_playing_ = false;
};

} // namespace updater
