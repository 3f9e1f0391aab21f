#include <updater/detail/tasks/task_heap.hpp>

#include <cassert>
#include <utility>

namespace updater::detail {
namespace {

/// Joins two trees, and returns the root of the result, whose own link the caller must set.
Task& join(Task& a, Task& b) {
    const bool a_first = comes_before(a, b);
    Task& root = a_first ? a : b;
    link_at<&Task::link>(root.child, a_first ? b : a);
    return root;
}

/// Joins a row of siblings into one tree: first in pairs, and then from the last pair back. Those
/// two passes are what keeps the tree shallow enough for O(log n) on average.
Task& join_siblings(Task* next) {
    Task* pairs = nullptr;
    while (next != nullptr) {
        Task& first = *next;
        Task* const second = first.link.next;
        next = second != nullptr ? second->link.next : nullptr;
        Task& pair = second != nullptr ? join(first, *second) : first;
        pair.link.next = std::exchange(pairs, &pair);
    }
    Task* root = std::exchange(pairs, pairs->link.next);
    while (pairs != nullptr) {
        Task& pair = *std::exchange(pairs, pairs->link.next);
        root = &join(*root, pair);
    }
    return *root;
}

} // namespace

void TaskHeap::push(Task& task) {
    assert(task.link.to_this == nullptr);
    Task* const old_root = std::exchange(root_, nullptr);
    link_at<&Task::link>(root_, old_root != nullptr ? join(*old_root, task) : task);
}

void dequeue(Task& task) {
    Task** const place = task.link.to_this;
    unlink<&Task::link>(task);
    if (task.child != nullptr) { // Its children, joined into one tree, take its place.
        link_at<&Task::link>(*place, join_siblings(std::exchange(task.child, nullptr)));
    }
}

} // namespace updater::detail
