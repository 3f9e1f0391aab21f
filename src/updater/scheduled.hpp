#pragma once

#include <updater/handle.hpp>
#include <updater/time.hpp>

#include <cstdint>
#include <optional>
#include <source_location>
#include <vector>

namespace updater {

/// One entry of the list that `scheduled()` returns.
struct Scheduled {
    enum class Kind : std::uint8_t { function, timer, deferred, refresh, script, listener };

    Handle handle;
    Kind kind = Kind::function;
    /// The call that scheduled it.
    std::source_location origin{};
    bool held = false;
    /// What `remaining(handle)` returns.
    std::optional<Duration> remaining{};
    /// Each `co_await` that a script stands at, outermost first. After a `first_of` or an `all_of`
    /// come those of each of its branches in turn.
    std::vector<std::source_location> waits_at{};
};

} // namespace updater
