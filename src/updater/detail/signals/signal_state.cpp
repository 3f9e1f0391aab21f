#include <updater/detail/signals/signal_state.hpp>

#include <updater/detail/scripts/script_task.hpp>

namespace updater::detail {

Channel::~Channel() {
    while (first_feed_ != nullptr) {
        unlink<&Feed::link>(*first_feed_);
    }
}

std::shared_ptr<Feed> Channel::feed_for(const TimerClock& clock) {
    for (Feed* feed = first_feed_; feed != nullptr; feed = feed->link.next) {
        if (&feed->clock() == &clock) {
            return feed->shared_from_this();
        }
    }
    auto feed = std::make_shared<Feed>(clock);
    link_at<&Feed::link>(first_feed_, *feed);
    return feed;
}

void Channel::tell_scripts(const std::shared_ptr<const void>& value) const {
    for (Feed* feed = first_feed_; feed != nullptr; feed = feed->link.next) {
        feed->prepare();
    }
    for (Feed* feed = first_feed_; feed != nullptr; feed = feed->link.next) {
        feed->publish(value);
    }
}

void NextEmit::begin(Strand& strand) {
    if (const std::shared_ptr<Channel> channel = channel_.lock()) {
        subscription_ = strand.task().bookmarks.take(strand, *channel->feed_for(strand.clock()));
    }
}

Answer NextEmit::ask(Strand& strand) {
    if (!subscription_) {
        return Answer::ask_at({});
    }
    Position& position = subscription_.mapped().position;
    const Emit& emit = position.unheard();
    if (emit.is_blank()) {
        position.feed->wake_on_emit(subscription_.mapped());
        return Answer::ask_at({});
    }
    if (emit.frame == strand.clock().frame()) {
        return Answer::ask_next_frame();
    }
    value_ = position.hear();
    return Answer::over(strand.clock().this_frame());
}

void NextEmit::end() noexcept {
    if (subscription_) {
        Bookmarks& bookmarks = subscription_.mapped().strand->task().bookmarks;
        bookmarks.put_back(std::move(subscription_));
    }
}

} // namespace updater::detail
