#include <updater/detail/group.hpp>

#include <algorithm>

namespace updater::detail {

Group::~Group() {
    do {
        clear(); // a capture's destructor may add to this group even now
    } while (!members_.empty());

    if (parent_ != nullptr) {
        parent_->children_.erase(place_in_parent_);
    }
    for (Group* child : children_) {
        child->parent_ = nullptr;
        child->update_suspension();
    }
}

std::unique_ptr<Group> Group::make_child() {
    auto child = std::make_unique<Group>(agenda_);
    child->place_in_parent_ = children_.insert(children_.end(), child.get());
    child->parent_ = this;
    child->suspended_ = suspended_;
    return child;
}

Handle Group::adopt(Handle handle) {
    // Forgets what has gone before it grows, and leaves room enough for that to be O(1) on average.
    if (members_.size() == members_.capacity()) {
        std::erase_if(members_, [this](Handle member) { return !agenda_->contains(member); });
        members_.reserve(2 * members_.size());
    }
    members_.push_back(handle);
    if (suspended_) {
        agenda_->hold(handle);
    }
    return handle;
}

void Group::clear() {
    // From copies, since a capture may own this group or one within it.
    const auto agenda = agenda_;
    std::vector<Handle> taken = std::exchange(members_, {});
    for (Group* child : children_) {
        child->take_members(taken);
    }
    for (const Handle member : taken) {
        agenda->remove(member);
    }
}

void Group::change_holds(int by) {
    holds_ = std::max(holds_ + by, 0);
    update_suspension();
}

void Group::take_members(std::vector<Handle>& taken) {
    taken.insert(taken.end(), members_.begin(), members_.end());
    members_.clear();
    for (Group* child : children_) {
        child->take_members(taken);
    }
}

void Group::update_suspension() {
    const bool suspend = holds_ > 0 || (parent_ != nullptr && parent_->suspended_);
    if (std::exchange(suspended_, suspend) == suspend) {
        return;
    }
    for (const Handle member : members_) {
        suspend ? agenda_->hold(member) : agenda_->release(member);
    }
    for (Group* child : children_) {
        child->update_suspension();
    }
}

} // namespace updater::detail
