#include <updater/detail/scope_node.hpp>

#include <updater/detail/timers/calls.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {

ScopeNode::ScopeNode(Agenda& agenda, ScopeNode* parent)
    : agenda_{agenda}, root_{parent != nullptr ? parent->root_ : this} {
    attach_to(parent);
}

ScopeNode::~ScopeNode() {
    do {
        clear(); // A capture's destructor may add to this node even now.
    } while (has_members());
    if (hold_tasks_) {
        for (const Handle task : *hold_tasks_) {
            agenda_.remove(task);
        }
    }
    unlink<&ScopeNode::sibling_>(*this);

    // The children pass to the root, the oldest first so that they keep their order.
    ScopeNode* oldest = nullptr;
    while (ScopeNode* const child = newest_child_) {
        unlink<&ScopeNode::sibling_>(*child);
        link_at<&ScopeNode::sibling_>(oldest, *child);
    }
    while (oldest != nullptr) {
        oldest->attach_to(agenda_.closed() ? nullptr : root_);
    }
}

void ScopeNode::adopt(Handle handle) {
    members_.push_back(handle);
    if (held_) {
        agenda_.set_held(handle, true);
    }
    mark_ancestors_occupied();
}

// Any removal may destroy any node, this one too. So the work is a list on the stack, which a
// node leaves as it dies, and the loop does not touch `this`.
void ScopeNode::clear() {
    Agenda& agenda = agenda_;
    const std::uint64_t last_to_remove = agenda.handles().last_serial();
    ScopeNode* list = nullptr;
    list_for_clearing(list);

    while (ScopeNode* const node = list) {
        if (node->has_members() &&
            HandleTable::serial_of(node->members_[node->cleared_]) <= last_to_remove) {
            agenda.remove(node->members_[node->cleared_++]);
        } else {
            unlink<&ScopeNode::clearing_>(*node);
            node->children_occupied_ = node->newest_occupied_child() != nullptr;
        }
    }
}

void ScopeNode::change_holds(int by) {
    holds_ = std::max(holds_ + by, 0);
    update_held();
}

/// Its hold ends when it is removed, whether it has fired or not.
class ScopeNode::HoldTimer final : public TimedCall {
public:
    HoldTimer(TimerQueue& queue, ScopeNode& node, Delay delay)
        : TimedCall{queue, delay}, node_{node} {}

private:
    void fire(const Firing& /*firing*/) override {}
    void leave_queue() override {
        TimedCall::leave_queue();
        --node_.timed_holds_;
        node_.update_held();
    }

    ScopeNode& node_;
};

void ScopeNode::hold_for(Delay delay, Origin origin) {
    add_hold_task(std::make_unique<HoldTimer>(agenda_.queue<TimerQueue>(), *this, delay), origin);
    ++timed_holds_;
    update_held();
}

void ScopeNode::defer_hold_for(Delay delay, Origin origin) {
    using Queue = CallQueue<Frame>;
    auto begin = [=, this] { hold_for(delay, origin); };
    add_hold_task(std::make_unique<Queue::CallOf<decltype(begin)>>(agenda_.queue<Queue>(), begin),
                  origin);
}

void ScopeNode::add_hold_task(std::unique_ptr<Task> task, Origin origin) {
    if (!hold_tasks_) {
        hold_tasks_ = std::make_unique<std::vector<Handle>>();
    }
    std::erase_if(*hold_tasks_, [&](Handle old) { return !agenda_.contains(old); });
    Handle& handle = hold_tasks_->emplace_back();
    handle = agenda_.add(std::move(task), origin);
}

std::vector<Handle> ScopeNode::all_members() {
    std::vector<Handle> all;
    walk([&](ScopeNode& node) {
        node.forget_stale_members();
        all.insert(all.end(), node.members_.begin(), node.members_.end());
        return node.children_occupied_;
    });
    return all;
}

ScopeNode* ScopeNode::newest_occupied_child() const {
    return children_occupied_ ? first_occupied(newest_child_) : nullptr;
}

ScopeNode* ScopeNode::first_occupied(ScopeNode* sibling) {
    while (sibling != nullptr && !sibling->is_occupied()) {
        sibling = sibling->sibling_.next;
    }
    return sibling;
}

/// Leaves `members_` half empty, so that this work is not repeated soon.
void ScopeNode::make_room() {
    forget_stale_members();
    members_.reserve(2 * members_.size() + 1);
}

void ScopeNode::forget_stale_members() {
    std::erase_if(members_, [&](Handle member) { return !agenda_.contains(member); });
    cleared_ = 0;
}

void ScopeNode::attach_to(ScopeNode* parent) {
    unlink<&ScopeNode::sibling_>(*this);
    parent_ = parent;
    if (parent != nullptr) {
        link_at<&ScopeNode::sibling_>(parent->newest_child_, *this);
    }
    if (is_occupied()) {
        mark_ancestors_occupied();
    }
    update_held();
}

void ScopeNode::mark_ancestors_occupied() {
    for (ScopeNode* outer = parent_; outer != nullptr && !outer->children_occupied_;
         outer = outer->parent_) {
        outer->children_occupied_ = true;
    }
}

/// Lists the occupied nodes, each after its children, and this node last. A node that an outer
/// `clear` has listed moves to this list, since the inner `clear` must leave that node empty too.
void ScopeNode::list_for_clearing(ScopeNode*& list) {
    const auto innermost = [](ScopeNode* node) {
        while (ScopeNode* const child = node->newest_occupied_child()) {
            node = child;
        }
        return node;
    };
    ScopeNode** end = &list;
    for (ScopeNode* node = innermost(this);;) {
        unlink<&ScopeNode::clearing_>(*node);
        link_at<&ScopeNode::clearing_>(*end, *node);
        end = &node->clearing_.next;
        if (node == this) {
            return;
        }
        ScopeNode* const sibling = first_occupied(node->sibling_.next);
        node = sibling != nullptr ? innermost(sibling) : node->parent_;
    }
}

void ScopeNode::update_held() {
    walk([this](ScopeNode& node) {
        const bool held =
            node.holds_ + node.timed_holds_ > 0 || (node.parent_ != nullptr && node.parent_->held_);
        if (held == node.held_) {
            return false;
        }
        node.held_ = held;
        node.forget_stale_members();
        for (const Handle member : node.members_) {
            agenda_.set_held(member, held);
        }
        return true;
    });
}

} // namespace updater::detail
