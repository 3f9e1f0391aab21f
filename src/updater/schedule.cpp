#include <updater/schedule.hpp>

#include <algorithm>

namespace updater {
namespace {

constexpr Duration shortest_period = std::chrono::milliseconds{1};

} // namespace

Schedule::Schedule() : agenda_{std::make_shared<detail::Agenda>()} {}

Schedule::Schedule(const Schedule* outer) : agenda_{outer->agenda_} {
    if (agenda_) {
        detail::Group& parent = outer->is_scope() ? *outer->group_ : agenda_->root_group();
        group_ = std::make_unique<detail::Group>(*agenda_, &parent);
    }
}

Schedule& Schedule::operator=(Schedule&& other) noexcept {
    Schedule replaced{std::move(other)};
    agenda_.swap(replaced.agenda_);
    group_.swap(replaced.group_);
    return *this;
}

// A capture's destructor may still use its dying scope, so `group_` must point to the group until
// that has gone. Left to itself, libc++'s unique_ptr would forget it first.
Schedule::~Schedule() {
    delete group_.get();
    static_cast<void>(group_.release());
}

std::optional<Duration> Schedule::remaining(Handle handle) const {
    detail::Timer* const timer = agenda_ ? agenda_->find_timer(handle) : nullptr;
    return timer != nullptr ? agenda_->timers().remaining(*timer) : std::nullopt;
}

bool Schedule::reschedule(Handle handle, Delay delay) {
    detail::Timer* const timer = agenda_ ? agenda_->find_timer(handle) : nullptr;
    return timer != nullptr && agenda_->timers().reschedule(*timer, delay);
}

std::vector<Scheduled> Schedule::scheduled() const {
    if (!agenda_) {
        return {};
    }
    const detail::HandleTable& handles = agenda_->handles();
    std::vector<detail::RowNumber> rows =
        is_scope() ? group_->all_members() : handles.rows_in_use();
    std::ranges::sort(rows, {}, [&](detail::RowNumber row) { return handles[row].serial(); });
    std::vector<Scheduled> all;
    all.reserve(rows.size());
    for (const detail::RowNumber row : rows) {
        all.push_back(agenda_->describe(row));
    }
    return all;
}

// Making a task runs a user's move constructor, which may destroy a scope's updater. So each of
// these asks again whether anything can be scheduled.

Handle Schedule::add_timer(std::unique_ptr<detail::Timer> timer, Delay delay, Origin origin) {
    if (!is_open()) {
        return {};
    }
    detail::Timers& timers = agenda_->timers();
    timers.prepare();
    detail::Timer& added = *timer;
    const Handle handle = agenda_->enrol(std::move(timer), origin, is_scope());
    timers.arm(added, timers.clock().from_now(delay));
    return adopt(handle);
}

Handle Schedule::add_late_call(std::unique_ptr<detail::Task> call, Origin origin) {
    if (!is_open()) {
        return {};
    }
    detail::Task& added = *call;
    const Handle handle = agenda_->enrol(std::move(call), origin, is_scope());
    agenda_->late_calls().add(added);
    return adopt(handle);
}

Handle Schedule::add_listener(std::unique_ptr<detail::Listener> listener, detail::Channel* channel,
                              Origin origin) {
    if (!is_open() || channel == nullptr) {
        return {};
    }
    detail::Listener& added = *listener;
    const Handle handle = agenda_->enrol(std::move(listener), origin, is_scope());
    channel->listeners.add(added);
    return adopt(handle);
}

void Schedule::require_period(Delay period) {
    if (period.frames() < 1 && period.time() < shortest_period) {
        detail::throw_invalid_argument("updater: a period must be at least 1 ms, or Frames{1}");
    }
}

} // namespace updater
