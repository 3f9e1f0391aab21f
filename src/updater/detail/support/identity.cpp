#include <updater/detail/support/identity.hpp>

#include <atomic>

namespace updater::detail {

std::uint32_t new_identity() {
    // A shared library may have its own copy of the counter, so each starts at its own address.
    static std::atomic<std::uint64_t> count{reinterpret_cast<std::uintptr_t>(&count)};
    return static_cast<std::uint32_t>(count++ % UINT32_MAX) + 1;
}

} // namespace updater::detail
