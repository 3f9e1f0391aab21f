#include <updater/detail/request_queue.hpp>

#include <updater/detail/fail.hpp>
#include <updater/detail/on_exit.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {

std::uint64_t RequestQueue::push(Function function) {
    requests_.push_back({++last_id_, std::move(function)});
    return last_id_;
}

void RequestQueue::cancel(std::uint64_t id) {
    const auto found = std::ranges::lower_bound(requests_, id, {}, &Request::id);
    if (found == requests_.end() || found->id != id) {
        return;
    }
    // Destroyed last, since its captures' destructors may request and cancel.
    const Function cancelled = std::exchange(found->function, nullptr);
    if (!dispatching_) {
        requests_.erase(found);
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
        dispatching_ = false;
    }};
    const std::size_t waiting = requests_.size();
    for (std::size_t i = 0; i < std::min(waiting, requests_.size()); ++i) {
        if (const Function function = std::exchange(requests_[i].function, nullptr)) {
            function(now);
        }
    }
}

void RequestQueue::erase_spent() {
    std::erase_if(requests_, [](const Request& request) { return !request.function; });
}

} // namespace updater::detail
