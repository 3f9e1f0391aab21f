#include <updater/detail/timers/mailbox.hpp>

#include <utility>

namespace updater::detail {

void Mailbox::post(Call call, Origin origin) {
    const std::scoped_lock lock{mutex_};
    if (!closed_) {
        posted_.push_back({std::move(call), origin});
        has_mail_ = true;
    }
}

void Mailbox::run(const Frame& frame, Profiling& profiling) {
    collect();
    Zone zone;
    while (!collected_.empty()) {
        const Posted posted = std::move(collected_.front());
        collected_.pop_front();
        zone.move_to(profiling, posted.origin);
        if (!closed_) { // No lock is needed, since only this thread writes `closed_`.
            posted.call(frame);
        }
    }
}

void Mailbox::close() {
    {
        const std::scoped_lock lock{mutex_};
        closed_ = true;
    }
    collect();
    const std::list<Posted> cancelled = std::exchange(collected_, {});
}

void Mailbox::collect() {
    if (has_mail_) {
        const std::scoped_lock lock{mutex_};
        collected_.splice(collected_.end(), posted_);
        has_mail_ = false;
    }
}

} // namespace updater::detail
