#pragma once

#include <updater/detail/agenda.hpp>
#include <updater/handle.hpp>

#include <list>
#include <memory>
#include <vector>

namespace updater::detail {

/// What a `Scope` owns, at an address that does not change when the scope is moved.
class Group {
public:
    explicit Group(std::shared_ptr<Agenda> agenda) : agenda_{std::move(agenda)} {}
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group();

    std::unique_ptr<Group> make_child();
    Agenda& agenda() { return *agenda_; }
    Handle adopt(Handle handle);
    void clear();

    void change_holds(int by);
    bool suspended() const { return suspended_; }

private:
    void take_members(std::vector<Handle>& taken);
    void update_suspension();

    std::shared_ptr<Agenda> agenda_;
    std::vector<Handle> members_; // some may have gone since
    int holds_ = 0;
    bool suspended_ = false;
    Group* parent_ = nullptr;
    std::list<Group*> children_;
    std::list<Group*>::iterator place_in_parent_;
};

} // namespace updater::detail
