#pragma once

#include <updater/detail/callable.hpp>
#include <updater/detail/identity.hpp>
#include <updater/detail/request_queue.hpp>
#include <updater/fwd.hpp>
#include <updater/sync.hpp>
#include <updater/time.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

namespace updater {

namespace detail {
class Display;
class HostClock;
} // namespace detail

/// Names one request, so that it can be cancelled.
class Receipt {
public:
    /// Names nothing.
    constexpr Receipt() = default;

    friend constexpr bool operator==(Receipt, Receipt) = default;

private:
    friend class FrameSource;

    constexpr Receipt(std::uint32_t source, std::uint64_t id) : source_{source}, id_{id} {}

    std::uint32_t source_ = 0;
    std::uint64_t id_ = 0;
};

/// The display's refresh, as the browser's `requestAnimationFrame` offers it.
/// Whoever owns the window calls `dispatch` once a refresh.
class FrameSource {
public:
    FrameSource();
    FrameSource(const FrameSource&) = delete;
    FrameSource& operator=(const FrameSource&) = delete;
    ~FrameSource() { queue_->clear(); }

    /// Calls `fn(now)` once, at the next dispatch to begin.
    template <class Fn>
    Receipt request(Fn fn) {
        return {identity_, queue_->push(detail::to_function<TimePoint>(std::move(fn)))};
    }

    /// Withdraws a request, even during a dispatch. A spent or unknown receipt is ignored.
    void cancel(Receipt receipt) {
        if (receipt.source_ == identity_) {
            queue_->cancel(receipt.id_);
        }
    }

    /// Runs the waiting requests in order. If one throws, the rest wait for the next dispatch.
    void dispatch(TimePoint now);

    /// Says whether the host's presents wait for the display. It is `unknown` at first, and only
    /// with `on` is time smoothed. A `Throttle` can find it out.
    void set_sync(Sync sync);
    Sync sync() const;
    /// Replaces `steady_clock`, by which a refresh stops running frames once they have taken 100
    /// ms.
    void set_clock(std::function<TimePoint()> now);

private:
    friend class Updater;

    std::uint32_t identity_ = detail::new_identity();
    std::shared_ptr<detail::RequestQueue> queue_ = std::make_shared<detail::RequestQueue>();
    std::shared_ptr<detail::Display> display_;
    std::shared_ptr<detail::HostClock> clock_;
};

} // namespace updater
