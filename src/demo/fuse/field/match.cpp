#include "demo/fuse/field/match.hpp"

#include "game/fuse/player.hpp"

#include <algorithm>
#include <utility>

namespace demo {
namespace {

using game::fuse::Happening;

constexpr float shake_kept = 0.86F; // from one frame to the next

float shake_of(const Happening& happening) {
    switch (happening.kind) {
    case Happening::Kind::blast:
        return 4;
    case Happening::Kind::hurt:
        return 8;
    case Happening::Kind::hit_stop:
        return 12;
    default:
        return 0;
    }
}

} // namespace

void Match::set_pace(double pace) {
    loop_.set_time_scale(pace * (world().player.slowing ? game::fuse::slow_scale : 1));
}

void Match::skip_to(std::int64_t frame) {
    Listener listener = std::exchange(listener_, {});
    loop_.pause();
    while (loop_.frame() < frame && !round_.over()) {
        loop_.step();
    }
    listener_ = std::move(listener);
}

const game::fuse::Forecast& Match::aim() const {
    return foresee(aim_, target_cell(world()));
}

const game::fuse::Forecast& Match::foresee(Foreseen& cache, std::optional<game::Point> cell) const {
    constexpr std::int64_t frames_ahead_per_frame = 600;
    if (cache.frame < 0 ||
        loop_.frame() - cache.frame > cache.forecast.frames / frames_ahead_per_frame ||
        (cell != cache.cell && cache.frame != loop_.frame())) {
        cache = {loop_.frame(), cell, game::fuse::forecast(world(), cell)};
    }
    return cache.forecast;
}

void Match::note(const Happening& happening) {
    effects_.push_back({happening, effect_clock_});
    shake_ = std::max(shake_, shake_of(happening));
    if (listener_) {
        listener_(happening);
    }
}

void Match::age_effects() {
    effect_clock_ += world().action.held() && !round_.over() ? 0 : 1;
    shake_ *= shake_kept;
    while (!effects_.empty() && effect_clock_ - effects_.front().born > effect_frames) {
        effects_.pop_front();
    }
}

} // namespace demo
