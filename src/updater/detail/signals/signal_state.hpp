#pragma once

// What a signal is, whatever the type of its value.

#include <updater/detail/scripts/wait.hpp>
#include <updater/detail/signals/listeners.hpp>
#include <updater/detail/signals/subscriptions.hpp>

#include <memory>
#include <utility>

namespace updater::detail {

class Channel {
public:
    ~Channel();

    bool has_scripts() const { return first_feed_ != nullptr; }
    /// Returns the feed for the updater that has this clock.
    std::shared_ptr<Feed> feed_for(const TimerClock& clock);
    /// If this throws, no script has heard the value.
    void tell_scripts(const std::shared_ptr<const void>& value) const;

    Listeners listeners;

private:
    Feed* first_feed_ = nullptr;
};

/// The wait for a channel's next emit. If the channel has gone, it never ends.
class NextEmit : public Wait {
public:
    explicit NextEmit(std::weak_ptr<Channel> channel) : channel_{std::move(channel)} {}

    void begin(Strand& strand) final;
    Answer ask(Strand& strand) final;
    void end() noexcept final;

protected:
    const void* value() const { return value_.get(); }

private:
    std::weak_ptr<Channel> channel_;
    Bookmarks::Taken subscription_;
    std::shared_ptr<const void> value_;
};

} // namespace updater::detail
