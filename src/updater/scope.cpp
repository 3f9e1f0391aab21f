#include <updater/scope.hpp>

#include <updater/updater.hpp>

namespace updater {

Scope::Scope(Updater& loop) : Schedule{&loop} {}

void Scope::hold() {
    if (group() != nullptr) {
        group()->change_holds(+1);
    }
}

void Scope::release() {
    if (group() != nullptr) {
        group()->change_holds(-1);
    }
}

void Scope::clear() {
    if (group() != nullptr) {
        const auto alive = agenda(); // A capture may own this scope, and the updater too.
        group()->clear();
    }
}

} // namespace updater
