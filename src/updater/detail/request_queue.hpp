#pragma once

#include <updater/time.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace updater::detail {

/// A `FrameSource`'s waiting requests. It is shared with its updaters, so that either may die
/// first.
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
        std::uint64_t id;
        Function function; // empty once run or cancelled
        Due due;
    };

    void erase_spent();

    std::vector<Request> requests_; // by id
    std::size_t cancelled_ = 0;     // since the spent requests were last erased
    std::uint64_t last_id_ = 0;
    bool dispatching_ = false;
};

} // namespace updater::detail
