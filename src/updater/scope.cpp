#include <updater/scope.hpp>

#include <updater/detail/driver.hpp>

namespace updater {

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
    if (agenda()->driver->in_frame()) {
        node()->defer_hold_for(delay, origin);
    } else {
        node()->hold_for(delay, origin);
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
