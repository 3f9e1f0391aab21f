#include <updater/detail/tasks/profiling.hpp>

#include <utility>

namespace updater::detail {

template <class Hook, class Argument>
void Profiling::call(Hook Profiler::*hook, const Argument& argument) const {
    const auto hooks = hooks_; // A hook that replaces the profiler must outlive its own call.
    if (hooks && *hooks.*hook) {
        (*hooks.*hook)(argument);
    }
}

void Profiling::set(Profiler profiler) {
    const bool wants_zones = profiler.enter || profiler.leave;
    std::shared_ptr<const Profiler> hooks;
    if (wants_zones || profiler.begin || profiler.end) {
        hooks = std::make_shared<Profiler>(std::move(profiler));
    }
    while (innermost_ != nullptr) {
        innermost_->leave();
    }
    end_frame();
    wants_zones_ = wants_zones;
    hooks_.swap(hooks); // The old hooks die last, since their captures' destructors may call this.
}

void Profiling::begin_frame(const Frame& frame) {
    open_frame_ = &frame;
    call(&Profiler::begin, frame);
}

void Profiling::end_frame() noexcept {
    if (const Frame* const frame = std::exchange(open_frame_, nullptr)) {
        call(&Profiler::end, *frame);
    }
}

void Zone::open(Profiling& profiling, Origin origin) noexcept {
    open_in_ = &profiling;
    origin_ = origin;
    outer_ = std::exchange(profiling.innermost_, this);
    profiling.call(&Profiler::enter, origin_);
}

void Zone::leave() noexcept {
    if (Profiling* const profiling = std::exchange(open_in_, nullptr)) {
        profiling->innermost_ = outer_;
        profiling->call(&Profiler::leave, origin_);
    }
}

} // namespace updater::detail
