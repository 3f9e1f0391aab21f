#include <updater/scope.hpp>

namespace updater {

Scope Schedule::child() {
    return Scope{*this};
}

void Scope::hold() {
    if (node() != nullptr) {
        node()->change_holds(+1);
    }
}

void Scope::release() {
    if (node() != nullptr) {
        node()->change_holds(-1);
    }
}

void Scope::clear() {
    if (node() != nullptr) {
        const auto alive = agenda();
        node()->clear();
    }
}

} // namespace updater
