#pragma once

#include <updater/fwd.hpp>

namespace updater::detail {

/// Walks all of an updater's lists, and throws if one of their invariants is broken.
void validate(const Schedule& schedule);

} // namespace updater::detail
