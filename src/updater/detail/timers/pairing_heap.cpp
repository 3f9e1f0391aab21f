#include <updater/detail/timers/pairing_heap.hpp>

#include <cassert>
#include <utility>

namespace updater::detail {
namespace {

/// Makes one tree of two, and returns its root. The caller must set that root's own link.
QueueNode& meld(QueueNode& a, QueueNode& b) {
    const bool a_first = a.comes_before(b);
    QueueNode& root = a_first ? a : b;
    link_at<&QueueNode::link>(root.child, a_first ? b : a);
    return root;
}

/// Melds a list of siblings into one tree: first in pairs, and then from the last pair back. These
/// two passes keep the tree shallow enough for O(log n) on average.
QueueNode& meld_siblings(QueueNode* next) {
    QueueNode* pairs = nullptr;
    while (next != nullptr) {
        QueueNode& first = *next;
        QueueNode* const second = first.link.next;
        next = second != nullptr ? second->link.next : nullptr;
        QueueNode& pair = second != nullptr ? meld(first, *second) : first;
        pair.link.next = std::exchange(pairs, &pair);
    }
    QueueNode* root = std::exchange(pairs, pairs->link.next);
    while (pairs != nullptr) {
        QueueNode& pair = *std::exchange(pairs, pairs->link.next);
        root = &meld(*root, pair);
    }
    return *root;
}

} // namespace

void QueueNode::dequeue() {
    QueueNode** const place = link.to_this;
    unlink<&QueueNode::link>(*this);
    if (child != nullptr) { // The children, melded into one tree, take the node's place.
        link_at<&QueueNode::link>(*place, meld_siblings(std::exchange(child, nullptr)));
    }
}

void PairingHeap::push(QueueNode& node) {
    assert(!node.is_queued());
    QueueNode* const old_root = std::exchange(root_, nullptr);
    link_at<&QueueNode::link>(root_, old_root != nullptr ? meld(*old_root, node) : node);
}

} // namespace updater::detail
