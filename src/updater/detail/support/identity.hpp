#pragma once

#include <cstdint>

namespace updater::detail {

/// Tells updaters and sources apart, even two that take turns at one address. The result is never
/// 0, which default handles and receipts have. This counter is the library's only global state.
std::uint32_t new_identity();

} // namespace updater::detail
