#include <updater/scope.hpp>

#include <updater/updater.hpp>

namespace updater {

Scope::Scope(Updater& loop) : group_{std::make_unique<detail::Group>(loop.agenda_)} {}

Scope Scope::child() {
    Scope inner;
    inner.group_ = group_ ? group_->make_child() : nullptr;
    return inner;
}

void Scope::hold() {
    if (group_) {
        group_->change_holds(+1);
    }
}

void Scope::release() {
    if (group_) {
        group_->change_holds(-1);
    }
}

void Scope::clear() {
    if (group_) {
        group_->clear();
    }
}

} // namespace updater
