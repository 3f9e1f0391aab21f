#pragma once

#include <updater/detail/support/link.hpp>

#include <cstdint>

namespace updater::detail {

/// The part of a task that lies in a heap or a list. Nodes sort by `key`, and then by `serial`.
struct QueueNode {
    /// Takes the node out of whichever heap or list it is in, if any.
    void dequeue();
    bool is_queued() const { return link.to_this != nullptr; }
    bool comes_before(const QueueNode& other) const {
        return key != other.key ? key < other.key : serial < other.serial;
    }

    Link<QueueNode> link;       // to its neighbours in a list, or its siblings in a heap
    QueueNode* child = nullptr; // in a heap
    std::int64_t key = 0;
    std::uint64_t serial = 0; // of the task's handle, so that older tasks win ties
};

/// A tree in which each node comes before all of its children. The nodes hold the links
/// themselves, so nothing here allocates.
class PairingHeap {
public:
    PairingHeap() = default;
    PairingHeap(const PairingHeap&) = delete;
    PairingHeap& operator=(const PairingHeap&) = delete;

    void push(QueueNode& node);

    /// Returns the first node if its key is at most `limit`, and otherwise null.
    QueueNode* first_up_to(std::int64_t limit) const {
        return root_ != nullptr && root_->key <= limit ? root_ : nullptr;
    }

private:
    QueueNode* root_ = nullptr;
};

} // namespace updater::detail
