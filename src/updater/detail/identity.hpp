#pragma once

#include <cstdint>

namespace updater::detail {

/// Tells updaters and sources apart, even two that take turns at one address. Never 0, which is
/// the default handle's and receipt's. This counter is the library's only global state.
std::uint32_t new_identity();

} // namespace updater::detail
