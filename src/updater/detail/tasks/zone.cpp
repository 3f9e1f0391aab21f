#include <updater/detail/tasks/zone.hpp>

#include <utility>

namespace updater::detail {

void Zone::change(SharedProfiler profiler, Origin origin) noexcept {
    if (profiler == profiler_ && is_same(origin, origin_)) {
        return;
    }
    if (profiler_ && profiler_->leave) {
        profiler_->leave(origin_);
    }
    profiler_ = std::move(profiler);
    origin_ = origin;
    if (profiler_ && profiler_->enter) {
        profiler_->enter(origin_);
    }
}

} // namespace updater::detail
