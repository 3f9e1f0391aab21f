#include "game/race/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace game {
namespace {

constexpr std::int64_t frames_in_a_stretch = 5;
constexpr std::chrono::seconds time_to_read{1};
/// At very low rates, a stretch is cut short when it has this many wakes.
constexpr std::size_t most_wakes = 400;

/// A stall tells most. Next comes a stretch that begins and ends with Updater on time, since one in
/// which it catches up looks like a mistake. Among those, the timer's loss decides, and then how
/// neatly five frames were due.
auto how_telling(const Stretch& stretch) {
    const std::int64_t owed = stretch.due() - stretch.updater_ran();
    return std::tuple{owed > frames_in_a_stretch, owed == 0, stretch.due() - stretch.timer_ran(),
                      -std::abs(stretch.due() - frames_in_a_stretch)};
}

std::optional<Stretch> most_telling(const std::vector<Wake>& wakes, double frames_per_second) {
    std::vector<std::vector<Wake>::const_iterator> ticks;
    for (auto wake = wakes.begin() + 1; wake != wakes.end(); ++wake) {
        if (wake->timer_ran > (wake - 1)->timer_ran) {
            ticks.push_back(wake);
        }
    }
    std::optional<Stretch> best;
    for (const auto from : ticks) {
        const auto to = std::ranges::find_if(
            ticks, [&](auto tick) { return tick->due() - from->due() >= frames_in_a_stretch; });
        if (to == ticks.end()) {
            break;
        }
        if (from->is_behind) { // The frames that came next would seem to run before they were due.
            continue;
        }
        Stretch stretch{{from, *to + 1}, frames_per_second};
        if (!best || how_telling(stretch) > how_telling(*best)) {
            best = std::move(stretch);
        }
    }
    return best;
}

} // namespace

std::int64_t Wake::due() const {
    constexpr double rounding_error = 1e-5;
    return static_cast<std::int64_t>(std::ceil(clock - rounding_error));
}

void Timeline::record(const Wake& wake, double frames_per_second) {
    if (std::exchange(frames_per_second_, frames_per_second) != frames_per_second) {
        wakes_.clear();
        shown_.reset();
    }
    wakes_.push_back(wake);
    if (shown_ && wake.at - wakes_.front().at < time_to_read) {
        return;
    }
    std::optional<Stretch> next = most_telling(wakes_, frames_per_second);
    if (!next && wakes_.size() >= most_wakes) {
        next = Stretch{wakes_, frames_per_second};
    }
    if (next) {
        shown_ = std::move(next);
        // The last few wakes stay, so that a stall that comes next has a tick before it.
        const std::ptrdiff_t kept = std::min<std::ptrdiff_t>(std::ssize(wakes_) - 1, 4);
        wakes_.erase(wakes_.begin(), wakes_.end() - kept);
    }
}

} // namespace game
