#include <updater/detail/support/fail.hpp>

#include <updater/detail/support/raise.hpp>

#include <stdexcept>

namespace updater::detail {

void throw_invalid_argument(const char* message) {
    raise<std::invalid_argument>(message);
}

void throw_logic_error(const char* message) {
    raise<std::logic_error>(message);
}

} // namespace updater::detail
