#include <updater/detail/agenda.hpp>

#include <updater/detail/support/calling.hpp>
#include <updater/detail/support/on_exit.hpp>
#include <updater/detail/support/raise.hpp>

namespace updater::detail {
namespace {

constexpr double longest_game_seconds = 100 * 365.25 * 86'400;

} // namespace

void Agenda::run(const Frame& frame) {
    const Calling calling{&timer_clock_};
    const std::exception_ptr error = attempt([&] { profiling_.begin_frame(frame); });
    functions_.begin_frame();
    timer_clock_.tick();
    timers_.begin_frame();
    deferred_.begin();
    const OnExit finish{[&] {
        functions_.end_frame();
        deferred_.close();
        profiling_.end_frame();
    }};
    if (error) { // The exception waits until here, since the frame counts all the same.
        std::rethrow_exception(error);
    }

    run_posted(frame);
    Timer::fire_all(timers_, {frame, handles_, profiling_});
    functions_.call_all(frame, profiling_);
    deferred_.run(frame, handles_, profiling_);
}

void Agenda::run_refresh(const Refresh& refresh) {
    on_refresh_.begin();
    on_refresh_.run(refresh, handles_, profiling_);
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
    timer_clock_.note_change("set_fps()");
}

void Agenda::set_frame(std::int64_t frame) {
    if (frame < 0 ||
        static_cast<double>(frame) > longest_game_seconds * clock_.rate().per_second()) {
        throw_invalid_argument("updater: set_frame() takes from 0 to 100 years of frames");
    }
    clock_.set_frame(frame);
    timer_clock_.count_from({}); // A timer that loads or restarts the game hands it no lateness.
    timer_clock_.note_change("start() or set_frame()");
}

void Agenda::rewind(std::int64_t frames) {
    if (frames < 0 || frames > clock_.frame()) {
        throw_invalid_argument("updater: rewind() takes from 0 to frame() frames");
    }
    timer_clock_.rewind(frames);
    clock_.rewind(frames);
}

Handle Agenda::add(std::unique_ptr<Task> task, Origin origin) {
    timers_.reserve(handles_.size() + 1);
    const SlotNumber slot = handles_.claim();
    task->origin = origin;
    task->slot = slot;
    task->join_queue(handles_[slot].serial());
    handles_[slot].set(*task.release());
    return handles_.handle(slot);
}

bool Agenda::remove(Handle handle) {
    const HandleTable::Slot* const slot = handles_.find(handle);
    if (slot == nullptr) {
        return false;
    }
    if (Task* const task = slot->task()) {
        task->remove(handles_);
    } else {
        const Place place = slot->place();
        handles_.erase(HandleTable::slot_of(handle));
        place.pack->list->remove(place);
    }
    return true;
}

Task* Agenda::find_task(Handle handle) const {
    const HandleTable::Slot* const slot = handles_.find(handle);
    return slot != nullptr ? slot->task() : nullptr;
}

Scheduled Agenda::describe(Handle handle) const {
    const HandleTable::Slot& slot = *handles_.find(handle);
    if (Task* const task = slot.task()) {
        return task->describe(handle);
    }
    return slot.place().pack->list->describe(handle, slot.place());
}

void Agenda::set_held(Handle handle, bool held) {
    const HandleTable::Slot* const slot = handles_.find(handle);
    if (slot == nullptr) {
        return;
    }
    if (Task* const task = slot->task()) {
        task->set_held(held);
    } else {
        slot->place().pack->list->set_held(slot->place(), held);
    }
}

void Agenda::remove_all() {
    for (SlotNumber slot = 0; slot < handles_.end(); ++slot) {
        remove(handles_.handle(slot));
    }
}

void Agenda::clear() {
    remove_all();
    mailbox_.close();
    profiling_.set({});
}

} // namespace updater::detail
