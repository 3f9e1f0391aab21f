#include <updater/detail/task_heap.hpp>

namespace updater::detail {
namespace {

/// A heap this small is not worth shrinking.
constexpr std::size_t small_heap = 1024;

} // namespace

void TaskHeap::push(Task& task) {
    nodes_.emplace_back();
    task.heap = this;
    settle({task.deadline.at, task.serial, &task}, nodes_.size() - 1);
}

void TaskHeap::erase(Task& task) {
    const Node last = nodes_.back();
    nodes_.pop_back();
    task.heap = nullptr;
    if (last.task != &task) {
        settle(last, task.position);
    }
    if (nodes_.capacity() > small_heap && nodes_.size() * 4 < nodes_.capacity()) {
        nodes_.shrink_to_fit();
    }
}

/// Moves the hole up or down to where `node` belongs, and puts it there.
void TaskHeap::settle(Node node, std::size_t hole) {
    while (hole > 0 && node.before(nodes_[(hole - 1) / 2])) {
        place(nodes_[(hole - 1) / 2], hole);
        hole = (hole - 1) / 2;
    }
    for (std::size_t child = 2 * hole + 1; child < nodes_.size(); child = 2 * hole + 1) {
        if (child + 1 < nodes_.size() && nodes_[child + 1].before(nodes_[child])) {
            ++child;
        }
        if (!nodes_[child].before(node)) {
            break;
        }
        place(nodes_[child], hole);
        hole = child;
    }
    place(node, hole);
}

void TaskHeap::place(const Node& node, std::size_t position) {
    nodes_[position] = node;
    node.task->position = position;
}

} // namespace updater::detail
