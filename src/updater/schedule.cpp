#include <updater/schedule.hpp>

#include <algorithm>

namespace updater {
namespace {

constexpr Duration shortest_period = std::chrono::milliseconds{1};

} // namespace

Schedule::Schedule()
    : agenda_{std::make_shared<detail::Agenda>()},
      node_{std::make_unique<detail::ScopeNode>(*agenda_, nullptr)} {}

Schedule::Schedule(const Schedule* outer) : agenda_{outer->agenda_} {
    if (agenda_) {
        node_ = std::make_unique<detail::ScopeNode>(*agenda_, outer->node());
    }
}

Schedule& Schedule::operator=(Schedule&& other) noexcept {
    Schedule replaced{std::move(other)};
    agenda_.swap(replaced.agenda_);
    node_.swap(replaced.node_);
    return *this;
}

// A capture's destructor may still use its dying scope, so `node_` must point to the node until
// the node has gone. Left to itself, libc++'s unique_ptr would forget it first.
Schedule::~Schedule() {
    delete node_.get();
    static_cast<void>(node_.release());
}

std::optional<Duration> Schedule::remaining(Handle handle) const {
    detail::Task* const task = agenda_ ? agenda_->find_task(handle) : nullptr;
    return task != nullptr ? task->remaining() : std::nullopt;
}

bool Schedule::reschedule(Handle handle, Delay delay) {
    detail::Task* const task = agenda_ ? agenda_->find_task(handle) : nullptr;
    return task != nullptr && task->reschedule(delay);
}

std::vector<Scheduled> Schedule::scheduled() const {
    if (!agenda_) {
        return {};
    }
    std::vector<Handle> handles = is_scope() ? node_->all_members() : agenda_->handles().all();
    std::ranges::sort(handles, {}, &detail::HandleTable::serial_of);
    std::vector<Scheduled> all;
    all.reserve(handles.size());
    for (const Handle handle : handles) {
        all.push_back(agenda_->describe(handle));
    }
    return all;
}

void Schedule::require_period(Delay period) {
    if (period.frames() < 1 && period.time() < shortest_period) {
        detail::throw_invalid_argument("updater: a period must be at least 1 ms, or Frames{1}");
    }
}

} // namespace updater
