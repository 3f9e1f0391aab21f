#pragma once

#include <cstdint>

namespace updater::detail {

/// Tells updaters and sources apart, even two that take turns at one address. The result is never
/// 0, which default handles and receipts have.
std::uint32_t new_identity();

} // namespace updater::detail
