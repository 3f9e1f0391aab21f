#include <updater/detail/timers/timer_queue.hpp>

namespace updater::detail {
namespace {

/// A tick of 4.2 ms is a frame or less up to 240 fps, so that each frame sorts only its own timers.
constexpr int time_tick_bits = 22;

} // namespace

TimerQueue::TimerQueue(const TimerClock& clock)
    : clock_{clock}, by_time_{time_tick_bits, clock.ns()}, by_frame_{0, clock.frame()} {}

void TimerQueue::place_in_later_frame(Timer& timer) {
    if (clock_.is_due(timer.deadline())) {
        remove(timer);
        link_at<&Task::link, Task>(overdue_, timer);
    } else {
        place(timer);
    }
}

void TimerQueue::remove(Timer& timer) {
    if (next_regular_ == &timer.link.next) {
        next_regular_ = timer.link.to_this;
    }
    dequeue(timer);
}

void TimerQueue::begin_frame() {
    by_time_.prepare(clock_.ns());
    by_frame_.prepare(clock_.frame());
    // Regulars are left over only if an exception has cut the last frame short.
    for (Task** const late : {next_regular_, &overdue_}) {
        while (*late != nullptr) {
            place(static_cast<Timer&>(**late));
        }
    }
    next_regular_ = &regulars_;
    last_serial_ = 0;
    wheels_are_done_ = false;
}

void TimerQueue::place(Timer& timer) {
    remove(timer);
    const Task* const after = *next_regular_;
    const bool is_in_order =
        last_serial_ <= timer.serial && (after == nullptr || timer.serial < after->serial);
    if (timer.unit == Deadline::Unit::frames && timer.due == clock_.frame() + 1 && is_in_order) {
        link_at<&Task::link, Task>(*next_regular_, timer);
        take_regular();
    } else if (timer.unit != Deadline::Unit::never) {
        (timer.unit == Deadline::Unit::frames ? by_frame_ : by_time_).add(timer);
        wheels_are_done_ = wheels_are_done_ && !clock_.is_due(timer.deadline());
    }
}

Task* TimerQueue::take_first_of_all() {
    Task* const timed = by_time_.due(clock_.ns());
    Task* const counted = by_frame_.due(clock_.frame());
    wheels_are_done_ = timed == nullptr && counted == nullptr;

    Task* first = *next_regular_;
    if (counted != nullptr && (first == nullptr || comes_before(*counted, *first))) {
        first = counted;
    }
    if (timed != nullptr &&
        (first == nullptr || timed->due < clock_.ns() || timed->serial < first->serial)) {
        first = timed;
    }
    if (first == *next_regular_) {
        return take_regular();
    }
    dequeue(*first);
    return first;
}

} // namespace updater::detail
