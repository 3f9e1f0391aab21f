#include <updater/detail/timers/timer_queue.hpp>

namespace updater::detail {

void TimerQueue::reserve(std::size_t timers) {
    constexpr std::size_t most_for_a_heap = 64;
    if (timers > most_for_a_heap) {
        by_time_.make_buckets();
        by_frame_.make_buckets();
    }
}

void TimerQueue::place(TimerNode& timer) {
    remove(timer);
    const bool in_frames = timer.unit == Deadline::Unit::frames;
    const QueueNode* const after = *next_in_list_;
    const bool keeps_list_in_order =
        last_serial_ <= timer.serial && (after == nullptr || timer.serial < after->serial);
    if (in_frames && timer.key == clock_.frame() + 1 && keeps_list_in_order) {
        link_at<&QueueNode::link, QueueNode>(*next_in_list_, timer);
        take_from_list();
    } else if (!timer.deadline().is_never()) {
        TimingWheel& wheel = in_frames ? by_frame_ : by_time_;
        wheel.add(timer);
        wheels_are_done_ = wheels_are_done_ && !clock_.is_due(timer.deadline());
    }
}

void TimerQueue::place_in_later_frame(TimerNode& timer) {
    if (clock_.is_due(timer.deadline())) {
        remove(timer);
        link_at<&QueueNode::link, QueueNode>(overdue_, timer);
    } else {
        place(timer);
    }
}

void TimerQueue::remove(TimerNode& timer) {
    if (next_in_list_ == &timer.link.next) {
        next_in_list_ = timer.link.to_this;
    }
    timer.dequeue();
}

void TimerQueue::begin_frame() {
    by_time_.begin_frame(clock_.ns());
    by_frame_.begin_frame(clock_.frame());
    // Part of the every-frame list is left over only if an exception has cut the last frame short.
    for (QueueNode** const late : {next_in_list_, &overdue_}) {
        while (*late != nullptr) {
            place(static_cast<TimerNode&>(**late));
        }
    }
    next_in_list_ = &every_frame_;
    last_serial_ = 0;
    wheels_are_done_ = false;
}

QueueNode* TimerQueue::take_first_of_all() {
    QueueNode* const timed = by_time_.first_due(clock_.ns());
    QueueNode* const counted = by_frame_.first_due(clock_.frame());
    wheels_are_done_ = timed == nullptr && counted == nullptr;

    QueueNode* first = *next_in_list_;
    if (counted != nullptr && (first == nullptr || counted->comes_before(*first))) {
        first = counted;
    }
    if (timed != nullptr &&
        (first == nullptr || timed->key < clock_.ns() || timed->serial < first->serial)) {
        first = timed;
    }
    if (first == *next_in_list_) {
        return take_from_list();
    }
    first->dequeue();
    return first;
}

} // namespace updater::detail
