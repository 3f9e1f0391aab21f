#pragma once

#include <updater/detail/tasks/task.hpp>

#include <cstdint>

namespace updater::detail {

inline bool comes_before(const Task& a, const Task& b) {
    return a.due != b.due ? a.due < b.due : a.serial < b.serial;
}

/// Tasks by when they are due, and then by creation.
///
/// It is a pairing heap: a tree in which each task comes before all of its children. The tasks hold
/// the links themselves, so it never allocates.
class TaskHeap {
public:
    TaskHeap() = default;
    TaskHeap(const TaskHeap&) = delete;
    TaskHeap& operator=(const TaskHeap&) = delete;

    void push(Task& task);

    /// Returns the first task, if it is due `now` or earlier.
    Task* due(std::int64_t now) const {
        return root_ != nullptr && root_->due <= now ? root_ : nullptr;
    }

private:
    Task* root_ = nullptr;
};

/// Takes a task out of whichever heap or list it is in, if any.
void dequeue(Task& task);

} // namespace updater::detail
