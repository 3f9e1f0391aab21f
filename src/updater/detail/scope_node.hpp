#pragma once

#include <updater/detail/support/link.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/handle.hpp>

#include <vector>

namespace updater::detail {

class Agenda;

/// What a `Scope` owns, at an address that does not change when the scope is moved.
///
/// Groups form a tree, whose root the agenda owns. Nothing here recurses, and nothing allocates
/// once a group has been made. Whoever calls a group keeps its agenda alive meanwhile.
class Group {
public:
    /// The root has no parent.
    Group(Agenda& agenda, Group* parent);
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group();

    /// Takes in what has just been scheduled. Its row must have been claimed for a ring.
    void adopt(Handle handle);

    /// Removes what is in this group and those within it: the innermost and newest groups first,
    /// and within a group the oldest member first. What their destructors add stays.
    void clear();

    void change_holds(int by);
    bool suspended() const { return suspended_; }
    /// Returns the members of this group and of those within it.
    std::vector<RowNumber> all_members();
    void validate();

private:
    /// Visits this group, and goes down into the children of each for which `visit` returns true.
    template <class Visit>
    void walk(Visit visit) {
        for (Group* group = this;;) {
            if (visit(*group) && group->newest_child_ != nullptr) {
                group = group->newest_child_;
                continue;
            }
            while (group != this && group->sibling_.next == nullptr) {
                group = group->parent_;
            }
            if (group == this) {
                return;
            }
            group = group->sibling_.next;
        }
    }

    template <class Visit>
    void for_each_member(Visit visit) const {
        for (RowNumber row = ring_; (row = handles().next_in_ring(row)) != ring_;) {
            visit(row);
        }
    }

    const HandleTable& handles() const;
    bool has_members() const;
    bool is_occupied() const { return children_occupied_ || has_members(); }
    Group* newest_occupied_child() const;
    static Group* first_occupied(Group* sibling);

    void attach_to(Group* parent);
    void mark_occupied();
    void list_for_clearing(Group*& list);
    void update_suspension();

    Agenda& agenda_;
    RowNumber ring_;
    int holds_ = 0;
    bool suspended_ = false;
    /// It is false only if all groups within this one are empty, so that `clear` can skip them.
    bool children_occupied_ = false;

    Group* parent_ = nullptr;
    Group* newest_child_ = nullptr;
    Link<Group> sibling_;
    Link<Group> clearing_; // in the list of a `clear` that is under way
};

} // namespace updater::detail
