#include <updater/scope.hpp>

#include <updater/updater.hpp>

namespace updater {

Scope::Scope(Updater& loop) : Schedule{&loop} {}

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
