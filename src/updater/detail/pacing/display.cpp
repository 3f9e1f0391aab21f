#include <updater/detail/pacing/display.hpp>
#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {

void Display::observe(TimePoint now) {
    const std::optional<TimePoint> last = std::exchange(last_, now);
    if (!last || now <= *last) {
        return;
    }
    grid_.observe(now - *last);
    if (!grid_.locked()) {
        return;
    }
    if (grid_.is_new()) {
        pictures_.start(grid_.position(), grid_.refresh());
        strays_ = 0;
        return;
    }
    pictures_.observe(grid_.position());
    strays_ = std::max(strays_ + (pictures_.following() ? -1 : 1), 0);
    if (strays_ == tuning::most_strays) {
        grid_.unlock();
    }
}

} // namespace updater::detail
