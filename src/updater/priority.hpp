#pragma once

namespace updater {

/// Where a function runs in the frame: lower first, and ties in the order added.
struct Priority {
    int value = 0;
};

} // namespace updater
