#include "demo/lessons/load.hpp"

#include <array>
#include <utility>

namespace demo {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 4> names{"no", "40 ms", "spikes", "jitter"};
constexpr auto slow_period = 40ms;

} // namespace

void Load::cycle() {
    kind_ = static_cast<Kind>((static_cast<std::size_t>(kind_) + 1) % names.size());
}

std::string_view Load::name() const {
    return names.at(static_cast<std::size_t>(kind_));
}

updater::TimePoint Load::next(updater::TimePoint now) {
    if (std::exchange(stalling_, false)) {
        return now + 1s;
    }
    switch (kind_) {
    case Kind::slow:
        // Deadlines are a period apart, so that waking late does not slow the rate any further.
        deadline_ = now - deadline_ < 2 * slow_period ? deadline_ + slow_period : now;
        return deadline_;
    case Kind::spikes:
        return random_.below(30) == 0 ? now + random_.between(30, 140) * 1ms : now;
    case Kind::jitter:
        return now + random_.below(2500) * 1us;
    case Kind::none:
        break;
    }
    return now;
}

} // namespace demo
