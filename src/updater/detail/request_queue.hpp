#pragma once

#include <updater/time.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>

namespace updater::detail {

/// A `FrameSource`'s waiting requests. The source and its updaters may die in either order.
class RequestQueue {
public:
    using Function = std::function<void(TimePoint)>;
    /// Says by when an updater's request should be dispatched.
    using Due = std::function<TimePoint()>;

    /// Returns an id above zero.
    std::uint64_t push(Function function, Due due = {});
    void cancel(std::uint64_t id);
    void clear();
    void dispatch(TimePoint now);
    /// Returns the earliest time that a request is due, if any has one.
    std::optional<TimePoint> next_due() const;

private:
    struct Request {
        Function function;
        Due due;
    };
    using Requests = std::map<std::uint64_t, Request>; // by id, and so oldest first

    Requests requests_;
    /// The node of the request that ran last. The next `push` takes it, so an updater can always
    /// request its next refresh, even when memory is short.
    Requests::node_type spare_;
    std::uint64_t last_id_ = 0;
    bool dispatching_ = false;
};

} // namespace updater::detail
