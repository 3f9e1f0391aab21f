#include <updater/detail/request_queue.hpp>

#include <updater/detail/support/fail.hpp>
#include <updater/detail/support/on_exit.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {

std::uint64_t RequestQueue::push(Function function, Due due) {
    Request request{std::move(function), std::move(due)};
    if (spare_) {
        spare_.key() = ++last_id_;
        spare_.mapped() = std::move(request);
        requests_.insert(requests_.end(), std::move(spare_));
    } else {
        requests_.emplace_hint(requests_.end(), ++last_id_, std::move(request));
    }
    return last_id_;
}

// These two take requests out before destroying them, since a capture's destructor may use the
// queue.

void RequestQueue::cancel(std::uint64_t id) {
    const Requests::node_type cancelled = requests_.extract(id);
}

void RequestQueue::clear() {
    const Requests cancelled = std::exchange(requests_, {});
}

void RequestQueue::dispatch(TimePoint now) {
    if (dispatching_) {
        throw_logic_error("updater: dispatch() was called from inside dispatch()");
    }
    dispatching_ = true;
    const OnExit finish{[this] { dispatching_ = false; }};
    const std::uint64_t newest = last_id_;
    while (!requests_.empty() && requests_.begin()->first <= newest) {
        spare_ = requests_.extract(requests_.begin());
        const Request request = std::exchange(spare_.mapped(), {});
        request.function(now);
    }
}

std::optional<TimePoint> RequestQueue::next_due() const {
    std::optional<TimePoint> earliest;
    for (const auto& [id, request] : requests_) {
        if (request.due) {
            earliest = std::min(request.due(), earliest.value_or(TimePoint::max()));
        }
    }
    return earliest;
}

} // namespace updater::detail
