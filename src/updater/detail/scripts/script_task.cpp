#include <updater/detail/scripts/script_task.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

/// It is ten times what waits of 1 ms need at 1 fps.
constexpr int most_catch_ups_a_frame = 10'000;

} // namespace

void ScriptTask::begin(const Script& script) {
    strand_.push(ScriptPromise::take(script));
    strand_.begin(*this);
}

void ScriptTask::end_hold() {
    if (!is_running()) {
        strand_.for_each([this](Strand& strand) { strand.end_hold(held_at); });
    }
}

std::optional<Duration> ScriptTask::inner_remaining() {
    const bool has_rescheduled_itself = is_running() && !is_spent();
    return has_rescheduled_itself ? std::nullopt : least_left();
}

// Those that the earliest would pass move with it, so that `remaining` gives what was asked for.
void ScriptTask::move_inner_deadlines(Deadline to) {
    const Reading now = timers_.now_for(*this);
    if (now.left(to) <= 0) {
        to = clock().from(now, Frames{1});
    }
    const Duration latest = std::max(*least_left(), *clock().remaining(now, to));
    strand_.for_each([&](Strand& strand) {
        const std::optional<Duration> left = clock().remaining(now, strand.deadline());
        if (left && *left <= latest) {
            strand.move_deadline(to, now.left(to));
        }
    });
    wake();
}

std::vector<Origin> ScriptTask::waits_at() {
    std::vector<Origin> lines;
    strand_.for_each([&](const Strand& strand) { strand.list_waits(lines); });
    return lines;
}

bool ScriptTask::may_catch_up() {
    const auto frame = static_cast<std::uint32_t>(clock().frame());
    if (std::exchange(caught_up_in_, frame) != frame) {
        catch_ups_ = 0;
    }
    return ++catch_ups_ <= most_catch_ups_a_frame;
}

std::optional<Duration> ScriptTask::least_left() {
    if (strand_.is_delayed()) { // That deadline is the timer's own.
        return std::nullopt;
    }
    const Reading now = timers_.now_for(*this);
    std::optional<Duration> least;
    strand_.for_each([&](const Strand& strand) {
        if (const std::optional<Duration> left = clock().remaining(now, strand.deadline())) {
            least = std::min(least.value_or(*left), *left);
        }
    });
    return least;
}

} // namespace updater::detail
