#include <updater/detail/tasks/task.hpp>

namespace updater::detail {

void Task::settle() {
    if (is_running()) {
        return;
    }
    if (state_ == State::removed) {
        delete this;
    } else if (state_ == State::interrupted) {
        state_ = State::active;
    }
}

} // namespace updater::detail
