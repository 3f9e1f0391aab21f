#include <updater/detail/scope_node.hpp>

#include <updater/detail/agenda.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {

Group::Group(Agenda& agenda, Group* parent) : agenda_{agenda}, ring_{agenda.handles().make_ring()} {
    attach_to(parent);
}

Group::~Group() {
    do {
        clear(); // A capture's destructor may add to this group even now.
    } while (has_members());

    agenda_.handles().destroy_ring(ring_);
    unlink<&Group::sibling_>(*this);

    // Its children pass to the root, the oldest first so that they keep their order.
    Group* oldest = nullptr;
    while (Group* const child = newest_child_) {
        unlink<&Group::sibling_>(*child);
        link_at<&Group::sibling_>(oldest, *child);
    }
    while (oldest != nullptr) {
        oldest->attach_to(&agenda_.root_group());
    }
}

void Group::adopt(Handle handle) {
    agenda_.handles().join_ring(ring_, HandleTable::row_of(handle));
    if (suspended_) {
        agenda_.set_held(HandleTable::row_of(handle), true);
    }
    mark_occupied();
}

// Any removal may destroy any group, this one too. So the work is a list on the stack, which a
// group leaves as it dies, and the loop does not touch `this`.
void Group::clear() {
    Agenda& agenda = agenda_;
    const HandleTable& handles = agenda.handles();
    const std::uint64_t newest = handles.last_serial();
    Group* list = nullptr;
    list_for_clearing(list);

    while (Group* const group = list) {
        if (group->has_members()) {
            const RowNumber oldest = handles.next_in_ring(group->ring_);
            if (handles[oldest].serial() <= newest) {
                agenda.remove(handles.handle(oldest));
                continue;
            }
        }
        unlink<&Group::clearing_>(*group);
        group->children_occupied_ = group->newest_occupied_child() != nullptr;
    }
}

void Group::change_holds(int by) {
    holds_ = std::max(holds_ + by, 0);
    update_suspension();
}

std::vector<RowNumber> Group::all_members() {
    std::vector<RowNumber> rows;
    walk([&](const Group& group) {
        group.for_each_member([&](RowNumber row) { rows.push_back(row); });
        return group.children_occupied_;
    });
    return rows;
}

const HandleTable& Group::handles() const {
    return agenda_.handles();
}

bool Group::has_members() const {
    return handles().next_in_ring(ring_) != ring_;
}

Group* Group::newest_occupied_child() const {
    return children_occupied_ ? first_occupied(newest_child_) : nullptr;
}

Group* Group::first_occupied(Group* sibling) {
    while (sibling != nullptr && !sibling->is_occupied()) {
        sibling = sibling->sibling_.next;
    }
    return sibling;
}

void Group::attach_to(Group* parent) {
    unlink<&Group::sibling_>(*this);
    parent_ = parent;
    if (parent != nullptr) {
        link_at<&Group::sibling_>(parent->newest_child_, *this);
        if (is_occupied()) {
            mark_occupied();
        }
    }
    update_suspension();
}

/// Tells the groups around this one.
void Group::mark_occupied() {
    for (Group* outer = parent_; outer != nullptr && !outer->children_occupied_;
         outer = outer->parent_) {
        outer->children_occupied_ = true;
    }
}

/// Lists the occupied groups with each one after its children, and this one last. It takes them
/// from any outer `clear`, so that they are all empty by the time this one returns.
void Group::list_for_clearing(Group*& list) {
    const auto innermost = [](Group* group) {
        while (Group* const child = group->newest_occupied_child()) {
            group = child;
        }
        return group;
    };
    Group** end = &list;
    for (Group* group = innermost(this);;) {
        unlink<&Group::clearing_>(*group);
        link_at<&Group::clearing_>(*end, *group);
        end = &group->clearing_.next;
        if (group == this) {
            return;
        }
        Group* const sibling = first_occupied(group->sibling_.next);
        group = sibling != nullptr ? innermost(sibling) : group->parent_;
    }
}

void Group::update_suspension() {
    walk([this](Group& group) {
        const Group* const parent = group.parent_;
        const bool suspend = group.holds_ > 0 || (parent != nullptr && parent->suspended_);
        if (std::exchange(group.suspended_, suspend) == suspend) {
            return false;
        }
        group.for_each_member([&](RowNumber row) { agenda_.set_held(row, suspend); });
        return true;
    });
}

} // namespace updater::detail
