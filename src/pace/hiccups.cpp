#include "pace/hiccups.hpp"

#include "pace/readouts.hpp"

#include <algorithm>
#include <cmath>

namespace pace {
namespace {

bool next_to(std::int64_t count, double ideal) {
    return std::abs(static_cast<double>(count) - ideal) < 1;
}

} // namespace

bool Hiccups::record(const updater::Updater& loop, std::int64_t frames) {
    const bool moving = loop.running() && !loop.paused();
    const double rate = moving ? loop.fps().per_second() * loop.time_scale() : 0;
    const double ideal = rate * in_seconds(loop.stats().refresh_period);
    constexpr int refreshes_to_settle = 30;
    grace_ = std::clamp(grace_ - 1, 0, loop.stats().locked ? refreshes_to_settle : grace_);
    if (std::exchange(frames_per_second_, rate) != rate || ideal == 0 || grace_ > 0) {
        shown_for_ = 0;
        return false;
    }
    const bool held_wrongly =
        frames > 0 && ideal < 1 && shown_for_ > 0 && !next_to(shown_for_, 1 / ideal);
    shown_for_ = frames > 0 ? 1 : shown_for_ > 0 ? shown_for_ + 1 : 0;
    const bool hiccup = held_wrongly || !next_to(frames, ideal);
    count_ += hiccup ? 1 : 0;
    return hiccup;
}

} // namespace pace
