#pragma once

#include <updater/detail/agenda.hpp>
#include <updater/detail/support/link.hpp>
#include <updater/handle.hpp>

#include <cstddef>
#include <memory>
#include <vector>

namespace updater::detail {

/// A node in the tree of scopes, at an address that stays the same when its `Scope` is moved. Its
/// *members* are the handles that were scheduled through that scope. The root is the updater's
/// node, and keeps no members.
///
/// Nothing here recurses, so scopes may nest to any depth.
class ScopeNode {
public:
    /// `parent` is null for the root.
    ScopeNode(Agenda& agenda, ScopeNode* parent);
    ScopeNode(const ScopeNode&) = delete;
    ScopeNode& operator=(const ScopeNode&) = delete;
    ~ScopeNode();

    const Agenda& agenda() const { return agenda_; }
    bool is_root() const { return root_ == this; }

    /// Takes the memory for one more member, so that `adopt` cannot fail.
    void reserve() {
        if (members_.size() == members_.capacity()) [[unlikely]] {
            make_room();
        }
    }
    void adopt(Handle handle);

    /// Removes the members of this node and of its descendants: the innermost and newest nodes
    /// first, and within a node the oldest member first. A member that is added meanwhile stays.
    void clear();

    void change_holds(int by);
    void hold_for(Delay delay, Origin origin);
    void defer_hold_for(Delay delay, Origin origin);
    /// Returns whether this node or an ancestor has a hold, which suspends the members.
    bool is_held() const { return held_; }
    /// Returns the members of this node and of its descendants.
    std::vector<Handle> all_members();

private:
    friend struct Invariants;
    class HoldTimer;

    /// Visits this node, and goes down into the children of each for which `visit` returns true.
    template <class Visit>
    void walk(Visit visit) {
        for (ScopeNode* node = this;;) {
            if (visit(*node) && node->newest_child_ != nullptr) {
                node = node->newest_child_;
                continue;
            }
            while (node != this && node->sibling_.next == nullptr) {
                node = node->parent_;
            }
            if (node == this) {
                return;
            }
            node = node->sibling_.next;
        }
    }

    bool has_members() const { return cleared_ < members_.size(); }
    /// A node is *occupied* if it, or a descendant, may have members.
    bool is_occupied() const { return children_occupied_ || has_members(); }
    ScopeNode* newest_occupied_child() const;
    static ScopeNode* first_occupied(ScopeNode* sibling);

    void add_hold_task(std::unique_ptr<Task> task, Origin origin);
    void make_room();
    void forget_stale_members();
    void attach_to(ScopeNode* parent);
    void mark_ancestors_occupied();
    void list_for_clearing(ScopeNode*& list);
    void update_held();

    Agenda& agenda_;
    /// Oldest first. A timer that has fired stays here as a stale handle, until room is needed.
    std::vector<Handle> members_;
    std::size_t cleared_ = 0; // The members before this index have been removed.
    int holds_ = 0;
    int timed_holds_ = 0;
    bool held_ = false;
    bool children_occupied_ = false; // While this is false, `clear` skips the children.

    /// The tasks that begin and end timed holds. Not being members, they are never held or cleared.
    std::unique_ptr<std::vector<Handle>> hold_tasks_;

    ScopeNode* root_; // It is valid until the updater begins to die.
    ScopeNode* parent_ = nullptr;
    ScopeNode* newest_child_ = nullptr;
    Link<ScopeNode> sibling_;
    Link<ScopeNode> clearing_; // in the list of a `clear` that is under way
};

} // namespace updater::detail
