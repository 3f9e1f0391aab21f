#include <updater/scope.hpp>

#include <updater/detail/driver.hpp>

namespace updater {
namespace {

/// Adds a task that belongs to the updater, and so to no scope that could hold or clear it.
template <template <class> class Kind, class Fn, class... More>
void add_own(detail::Agenda& agenda, detail::Origin origin, Fn fn, More... more) {
    auto& queue = agenda.queue<typename Kind<Fn>::Queue>();
    agenda.add(std::make_unique<Kind<Fn>>(queue, fn, more...), origin);
}

} // namespace

Scope Schedule::child() {
    return Scope{*this};
}

void Scope::hold() {
    if (node() != nullptr) {
        node()->change_holds(+1);
    }
}

void Scope::hold_for(Delay delay, std::source_location origin) {
    if (node() == nullptr || agenda()->closed() || delay.is_zero()) {
        return;
    }
    const auto begin = [&agenda = *agenda(), watched = node()->watch(), delay, origin] {
        const auto change_holds = [watched](int by) {
            if (const auto alive = watched.lock()) {
                (*alive)->change_timed_holds(by);
            }
        };
        add_own<detail::CallOnce>(
            agenda, origin, [change_holds] { change_holds(-1); }, delay);
        change_holds(+1);
    };
    if (agenda()->driver->in_frame()) {
        add_own<detail::CallQueue<Frame>::CallOf>(*agenda(), origin, begin);
    } else {
        begin();
    }
}

void Scope::release() {
    if (node() != nullptr) {
        node()->change_holds(-1);
    }
}

bool Scope::held() const {
    if (node() == nullptr) {
        return false;
    }
    const detail::Driver* const driver = node()->agenda().driver;
    return node()->is_held() || (driver != nullptr && driver->is_held());
}

void Scope::clear() {
    if (node() != nullptr) {
        const auto alive = agenda();
        node()->clear();
    }
}

} // namespace updater
