#include <updater/detail/support/identity.hpp>

#include <atomic>

namespace updater::detail {

std::uint32_t new_identity() {
    static std::atomic<std::uint64_t> count{0};
    return static_cast<std::uint32_t>(count++ % UINT32_MAX) + 1;
}

} // namespace updater::detail
