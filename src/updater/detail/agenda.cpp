#include <updater/detail/agenda.hpp>

#include <updater/detail/scripts/script_task.hpp>
#include <updater/detail/signals/listeners.hpp>
#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/support/raise.hpp>

namespace updater::detail {
namespace {

constexpr double longest_game_seconds = 100 * 365.25 * 86'400;

using Kind = Scheduled::Kind;

Kind kind_of(const HandleTable::Slot& slot) {
    return slot.task() != nullptr ? slot.task()->kind : Kind::function;
}

} // namespace

void Agenda::run(const Frame& frame) {
    const std::exception_ptr error = attempt([&] { profiling_.begin_frame(frame); });
    functions_.begin_frame();
    timer_clock_.tick();
    timers_.begin_frame();
    const OnExit finish{[&] {
        functions_.end_frame();
        late_calls_.close_frame();
        profiling_.end_frame();
    }};
    if (error) { // It waits until here, since the frame counts all the same.
        std::rethrow_exception(error);
    }

    run_posted(frame);
    run_timers_and_scripts(timers_, frame, profiling_);
    functions_.call_all(frame, profiling_);
    late_calls_.run_deferred(frame, profiling_);
}

Frame Agenda::count_frame() {
    clock_.tick();
    const Rate rate = clock_.rate();
    Frame frame;
    frame.index = clock_.frame();
    frame.time = clock_.time();
    frame.dt = Duration{std::chrono::seconds{rate.denominator()}} / rate.numerator();
    return frame;
}

void Agenda::set_rate(Rate rate) {
    clock_.set_rate(rate);
    timer_clock_.set_rate(rate);
}

void Agenda::set_frame(std::int64_t frame) {
    if (frame < 0 ||
        static_cast<double>(frame) > longest_game_seconds * clock_.rate().per_second()) {
        throw_invalid_argument("updater: set_frame() takes from 0 to 100 years of frames");
    }
    clock_.set_frame(frame);
}

Handle Agenda::enrol(std::unique_ptr<Task> task, Origin origin) {
    const SlotNumber slot = handles_.claim();
    task->origin = origin;
    task->slot = slot;
    task->serial = handles_[slot].serial();
    handles_[slot].set(*task.release());
    return handles_.handle(slot);
}

Timer* Agenda::find_timer(Handle handle) {
    const HandleTable::Slot* const slot = handles_.find(handle);
    Task* const task = slot != nullptr ? slot->task() : nullptr;
    return task != nullptr && task->is_timer() ? static_cast<Timer*>(task) : nullptr;
}

Scheduled Agenda::describe(Handle handle) const {
    const HandleTable::Slot& slot = *handles_.find(handle);
    Task* const task = slot.task();
    if (task == nullptr) {
        const Place place = slot.place();
        return {handle, Kind::function, place.pack->origin, FunctionList::is_held(place)};
    }
    Scheduled entry{handle, task->kind, task->origin, task->is_held()};
    if (task->is_timer()) {
        entry.remaining = timers_.remaining(static_cast<Timer&>(*task));
    }
    if (task->kind == Kind::script) {
        entry.waits_at = static_cast<ScriptTask*>(task)->waits_at();
    }
    return entry;
}

void Agenda::set_held(Handle handle, bool held) {
    if (!contains(handle)) {
        return;
    }
    const HandleTable::Slot& slot = *handles_.find(handle);
    switch (kind_of(slot)) {
    case Kind::function:
        return held ? FunctionList::hold(slot.place()) : functions_.activate(slot.place());
    case Kind::timer:
    case Kind::script:
        return timers_.set_held(static_cast<Timer&>(*slot.task()), held);
    case Kind::deferred:
    case Kind::refresh:
        return late_calls_.set_held(*slot.task(), held);
    case Kind::listener:
        return slot.task()->set_held(held);
    }
}

void Agenda::clear() {
    for (SlotNumber slot = 0; slot < handles_.end(); ++slot) {
        remove(handles_.handle(slot));
    }
    mailbox_.close();
    profiling_.set({});
}

void Agenda::remove_and_destroy(SlotNumber number) {
    const HandleTable::Slot slot = handles_[number];
    switch (kind_of(slot)) {
    case Kind::function: {
        const auto alive = shared_from_this(); // A capture may own the updater.
        handles_.erase(number);
        functions_.remove(slot.place());
        return functions_.destroy(slot.place());
    }
    case Kind::timer:
        return timers_.remove(static_cast<Timer&>(*slot.task()));
    case Kind::script: {
        const auto alive = shared_from_this(); // One local may own the updater, and another use it.
        return timers_.remove(static_cast<Timer&>(*slot.task()));
    }
    case Kind::deferred:
    case Kind::refresh:
        return late_calls_.remove(*slot.task());
    case Kind::listener: {
        auto& listener = static_cast<Listener&>(*slot.task());
        return listener.list->remove(listener);
    }
    }
}

} // namespace updater::detail
