#pragma once

#include <utility>

namespace updater::detail {

/// Runs an action however the block is left. Unlike try and catch, it builds without exceptions.
template <class Action>
class OnExit {
public:
    explicit OnExit(Action action) : action_{std::move(action)} {}
    OnExit(const OnExit&) = delete;
    OnExit& operator=(const OnExit&) = delete;
    ~OnExit() { action_(); }

private:
    Action action_;
};

} // namespace updater::detail
