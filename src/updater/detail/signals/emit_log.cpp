#include <updater/detail/signals/emit_log.hpp>

#include <updater/detail/scripts/script_task.hpp>

namespace updater::detail {

// Left to themselves, the links of a long chain would destroy each other by recursion.
Emit::~Emit() {
    while (next.use_count() == 1) {
        next = std::move(next->next);
    }
}

const Emit& Position::unheard() {
    auto passed = missed.begin();
    for (; passed != missed.end() && *passed == next->number; ++passed) {
        next = std::shared_ptr{next->next};
    }
    missed.erase(missed.begin(), passed);
    return *next;
}

std::shared_ptr<const void> Position::hear() {
    const std::shared_ptr<Emit> heard = std::exchange(next, next->next);
    last_heard = heard->number;
    return heard->value;
}

void Feed::prepare() {
    spare_ = std::make_shared<Emit>();
    for (Subscription* each = away_; each != nullptr; each = each->link.next) {
        std::vector<std::int64_t>& missed = each->position.missed;
        if (missed.size() == missed.capacity()) {
            missed.reserve(2 * missed.size() + 1);
        }
    }
}

void Feed::publish(const std::shared_ptr<const void>& value) noexcept {
    for (Subscription* each = away_; each != nullptr; each = each->link.next) {
        if (each->strand->task().is_running()) {
            each->position.missed.push_back(blank_->number);
        }
    }
    spare_->number = blank_->number + 1;
    blank_->frame = clock_.frame();
    blank_->value = value;
    blank_->next = spare_;
    blank_ = std::move(spare_);
    while (Subscription* const sleeper = asleep_) {
        unlink<&Subscription::link>(*sleeper);
        sleeper->strand->wake();
    }
}

void Feed::enlist(Subscription*& list, Subscription& subscription) {
    unlink<&Subscription::link>(subscription);
    link_at<&Subscription::link>(list, subscription);
}

} // namespace updater::detail
