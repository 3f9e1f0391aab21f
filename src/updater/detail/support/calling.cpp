#include <updater/detail/support/calling.hpp>

#include <utility>

namespace updater::detail {
namespace {

thread_local const void* innermost = nullptr;

} // namespace

Calling::Calling(const void* who) : outer_{std::exchange(innermost, who)} {}

Calling::~Calling() {
    innermost = outer_;
}

bool Calling::is_other_than(const void* who) {
    return innermost != nullptr && innermost != who; // It is null in another copy of the library.
}

} // namespace updater::detail
