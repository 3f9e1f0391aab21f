#include <updater/detail/request_queue.hpp>

#include <updater/detail/support/fail.hpp>
#include <updater/detail/support/on_exit.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {
namespace {

/// A queue with no more room than this is not worth shrinking.
constexpr std::size_t small_queue = 1024;

} // namespace

std::uint64_t RequestQueue::push(Function function, Due due) {
    requests_.push_back({++last_id_, std::move(function), std::move(due)});
    return last_id_;
}

void RequestQueue::cancel(std::uint64_t id) {
    const auto found = std::ranges::lower_bound(requests_, id, {}, &Request::id);
    if (found == requests_.end() || found->id != id || !found->function) {
        return;
    }
    // The function is destroyed last, since its captures' destructors may request and cancel.
    const Function cancelled = std::exchange(found->function, nullptr);
    if (!dispatching_ && 2 * ++cancelled_ > requests_.size()) {
        erase_spent();
    }
}

void RequestQueue::clear() {
    const std::vector<Request> cancelled = std::exchange(requests_, {});
}

void RequestQueue::dispatch(TimePoint now) {
    if (dispatching_) {
        throw_logic_error("updater: dispatch() was called from inside dispatch()");
    }
    dispatching_ = true;
    const OnExit finish{[this] {
        erase_spent();
        if (requests_.capacity() > std::max(small_queue, 8 * requests_.size())) {
            requests_.shrink_to_fit();
        }
        dispatching_ = false;
    }};
    const std::size_t waiting = requests_.size();
    for (std::size_t i = 0; i < std::min(waiting, requests_.size()); ++i) {
        // Room comes first, so that an updater's request for its next refresh cannot fail.
        if (requests_.size() == requests_.capacity()) {
            requests_.reserve(2 * requests_.size());
        }
        if (const Function function = std::exchange(requests_[i].function, nullptr)) {
            function(now);
        }
    }
}

std::optional<TimePoint> RequestQueue::next_due() const {
    std::optional<TimePoint> earliest;
    for (const Request& request : requests_) {
        if (request.function && request.due) {
            earliest = std::min(request.due(), earliest.value_or(TimePoint::max()));
        }
    }
    return earliest;
}

void RequestQueue::erase_spent() {
    std::erase_if(requests_, [](const Request& request) { return !request.function; });
    cancelled_ = 0;
}

} // namespace updater::detail
