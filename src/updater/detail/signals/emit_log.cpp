#include <updater/detail/signals/emit_log.hpp>

#include <updater/detail/support/calling.hpp>

namespace updater::detail {

// Left to themselves, the entries of a long log would destroy each other by recursion.
Emit::~Emit() {
    while (next.use_count() == 1) {
        next = std::move(next->next);
    }
}

const Emit& LogPosition::first_unheard() {
    auto passed = skipped.begin();
    for (; passed != skipped.end() && *passed == next->number; ++passed) {
        next = std::shared_ptr{next->next};
    }
    skipped.erase(skipped.begin(), passed);
    return *next;
}

std::shared_ptr<const void> LogPosition::hear() {
    const std::shared_ptr<Emit> heard = std::exchange(next, next->next);
    last_heard = heard->number;
    return heard->value;
}

void EmitLog::reserve() {
    next_blank_ = std::make_shared<Emit>();
    for (Subscription* each = between_waits_; each != nullptr; each = each->link.next) {
        std::vector<std::int64_t>& skipped = each->position.skipped;
        if (skipped.size() == skipped.capacity()) {
            skipped.reserve(2 * skipped.size() + 1);
        }
    }
}

void EmitLog::append(const std::shared_ptr<const void>& value) noexcept {
    if (clock_.stopped) {
        return;
    }
    for (Subscription* each = between_waits_; each != nullptr; each = each->link.next) {
        if (each->subscriber->is_running() && !Calling::is_other_than(&clock_)) {
            each->position.skipped.push_back(blank_->number);
        }
    }
    next_blank_->number = blank_->number + 1;
    blank_->frame = clock_.frame();
    blank_->value = value;
    blank_->next = next_blank_;
    blank_ = std::move(next_blank_);
    wake_all();
    clock_.note_change("an emit to a held script"); // A script that woke has named itself first.
}

void EmitLog::wake_all() noexcept {
    while (Subscription* const sleeper = asleep_) {
        unlink<&Subscription::link>(*sleeper);
        sleeper->subscriber->wake();
    }
}

void EmitLog::move_to(Subscription*& list, Subscription& subscription) {
    unlink<&Subscription::link>(subscription);
    link_at<&Subscription::link>(list, subscription);
}

} // namespace updater::detail
