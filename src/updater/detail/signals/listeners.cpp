#include <updater/detail/signals/listeners.hpp>

#include <updater/detail/agenda.hpp>
#include <updater/detail/support/on_exit.hpp>

namespace updater::detail {

void Listener::join_queue(std::uint64_t /*serial*/) {
    list->add(*this);
}

void Listener::leave_queue() {
    list->remove(*this);
}

Listeners::~Listeners() {
    while (!empty()) {
        Agenda& agenda = first_->agenda;
        agenda.remove(agenda.handles().handle(first_->slot));
    }
}

void Listeners::add(Listener& listener) {
    listener.first_emit = emits_ + 1;
    link_at<&Listener::link>(*end_, listener);
    end_ = &listener.link.next;
}

void Listeners::remove(Listener& listener) {
    for (Pass* pass = innermost_; pass != nullptr; pass = pass->outer) {
        if (pass->next == &listener) {
            pass->next = listener.link.next;
        }
    }
    if (end_ == &listener.link.next) {
        end_ = listener.link.to_this;
    }
    unlink<&Listener::link>(listener);
}

void Listeners::call_all(const void* value) {
    const std::int64_t emit = ++emits_;
    Pass pass{first_, innermost_};
    innermost_ = &pass;
    const OnExit finish{[&] { innermost_ = pass.outer; }};
    Zone zone;
    const auto call = [&](Listener& listener) {
        zone.leave_unless_at(listener.agenda.profiling(), listener.origin);
        if (!listener.is_removed()) {
            zone.enter(listener.agenda.profiling(), listener.origin);
        }
        if (!listener.is_removed()) {
            listener.hear(value);
        }
    };
    while (pass.next != nullptr && pass.next->first_emit <= emit) {
        auto& listener = *std::exchange(pass.next, pass.next->link.next);
        if (listener.is_held()) {
            continue;
        }
        if (listener.is_running()) { // The outer call keeps it alive.
            call(listener);
        } else {
            const Task::Running running{listener};
            call(listener);
        }
    }
}

} // namespace updater::detail
