#pragma once

#include <updater/detail/host_clock.hpp>
#include <updater/detail/pacing/display.hpp>
#include <updater/detail/request_queue.hpp>
#include <updater/detail/support/callable.hpp>
#include <updater/detail/support/identity.hpp>
#include <updater/fwd.hpp>
#include <updater/rate.hpp>
#include <updater/sync.hpp>
#include <updater/throttle.hpp>
#include <updater/time.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace updater {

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

/// The display's refresh, as the browser's `requestAnimationFrame` offers it. A game with a window
/// calls `dispatch` and `present` once a refresh. A server calls `wait` and `dispatch`:
///
///     while (loop.running()) {
///         display.wait();
///         display.dispatch();
///     }
class FrameSource {
public:
    FrameSource() = default;
    FrameSource(const FrameSource&) = delete;
    FrameSource& operator=(const FrameSource&) = delete;
    ~FrameSource() { queue_->clear(); }

    /// Runs the waiting requests in order, and so the frames that are due. If one throws, the rest
    /// wait for the next dispatch.
    void dispatch();
    /// The same at a given time, for a browser or a test.
    void dispatch(TimePoint now);

    /// Calls `show`, which shows the picture, and learns whether that waits for the display. It
    /// then sleeps if the loop would otherwise spin, so call it even with nothing to show.
    template <std::invocable Show>
    void present(Show&& show) {
        const TimePoint ready = now();
        std::forward<Show>(show)();
        pace(ready);
    }

    /// A host with nothing to present calls this. It sleeps until one of the updaters has a frame
    /// due or is posted a call. In a pause it returns every 0.1 s, and at once if no updater is
    /// running.
    void wait();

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

    // None of the following is needed to make a loop right.

    /// Says what the platform reports. Without a vsync that works, `present` holds the loop to that
    /// period, which is 1/60 s at first.
    void set_display(Duration period, bool vsync_asked) {
        throttle_.set_display(period, vsync_asked);
    }
    /// Sets the most pictures a second. Without vsync, the limit takes the place of the display's
    /// rate.
    void set_limit(std::optional<Rate> limit) { throttle_.set_limit(limit); }
    /// Has `present` sleep until just before the next picture is needed, so that its input is
    /// fresher. Low latency acts only while `show` waits for the display.
    void set_low_latency(bool on) { throttle_.set_low_latency(on); }

    /// Says whether presents wait for the display, which outranks what `present` finds. `unknown`
    /// leaves the question to `present` again. Time is smoothed only while `sync()` is `on`.
    /// Whether `present` sleeps does not depend on this setting.
    void set_sync(Sync sync) { display_->told_sync = sync; }
    Sync sync() const { return display_->sync(); }

    /// Replaces `steady_clock`, and the sleep if one is given, so that a test can run on made-up
    /// time. `sleep_until` may return early. An empty `now` restores both.
    void set_clock(std::function<TimePoint()> now,
                   std::function<void(TimePoint)> sleep_until = {}) {
        clock_->lend(std::move(now), std::move(sleep_until));
    }
    TimePoint now() const { return clock_->now(); }
    /// Never ends early, and is precise on Windows too.
    void sleep_until(TimePoint deadline) { clock_->sleep_until(deadline); }
    /// For a host that does its own waiting. The first post after each dispatch calls `wake`, on
    /// the posting thread; if that post has been made, `wake` is called now. `wake` must not post.
    void set_waker(std::function<void()> wake) { clock_->alarm().set_waker(std::move(wake)); }

private:
    friend class Updater;

    void pace(TimePoint ready);

    std::uint32_t identity_ = detail::new_identity();
    std::shared_ptr<detail::RequestQueue> queue_ = std::make_shared<detail::RequestQueue>();
    std::shared_ptr<detail::Display> display_ = std::make_shared<detail::Display>();
    std::shared_ptr<detail::HostClock> clock_ = std::make_shared<detail::HostClock>();
    Throttle throttle_;
    int presents_ = 0; // since the last dispatch
    int windows_ = 1;  // how many presents the last refresh had
    Duration slept_{}; // for low latency, since the last dispatch
};

} // namespace updater
