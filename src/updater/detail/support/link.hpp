#pragma once

// An intrusive list: the links lie inside the nodes. Joining and leaving take no memory,
// which is why nothing can fail when something is removed, held or destroyed.

#include <cassert>
#include <utility>

namespace updater::detail {

template <class Node>
struct Link {
    Node* next = nullptr;
    /// The pointer that points to this node: the list's head, or the link of the node before.
    /// This is null while the node is in no list.
    Node** to_this = nullptr;
};

/// Puts `node` in front of whatever `place` points to. `Member` says which of its links to use.
template <auto Member, class Node>
void link_at(Node*& place, Node& node) {
    node.*Member = {place, &place};
    if (place != nullptr) {
        (place->*Member).to_this = &(node.*Member).next;
    }
    place = &node;
}

/// Takes `node` out of its list, if it is in one.
template <auto Member, class Node>
void unlink(Node& node) {
    const Link<Node> link = std::exchange(node.*Member, {});
    if (link.to_this != nullptr) {
        assert(*link.to_this == &node);
        *link.to_this = link.next;
    }
    if (link.next != nullptr) {
        (link.next->*Member).to_this = link.to_this;
    }
}

} // namespace updater::detail
