#pragma once

// One step of a branch. It is inline, so that a batch of scripts compiles to one short loop.

#include <updater/detail/scripts/branch.hpp>
#include <updater/detail/support/raise.hpp>

namespace updater::detail {

inline void Branch::begin_turn(Deadline due) {
    since_ = due;
    take_step();
}

inline void Branch::take_step() {
    if (wait_ != nullptr) {
        poll_wait();
    } else {
        state_ = State::going;
        wants_next_frame_ = false;
        innermost_->resume();
    }
}

inline void Branch::poll_wait() {
    std::exception_ptr error = attempt([this] {
        const Poll poll = wait_->poll(*this);
        if (poll.kind() == Poll::Kind::again_next_frame) [[likely]] {
            wait_for_next_frame();
        } else {
            apply(poll);
        }
    });
    if (error) [[unlikely]] {
        fail(std::move(error));
        apply(Poll::over(clock_->this_frame()));
    }
}

} // namespace updater::detail
