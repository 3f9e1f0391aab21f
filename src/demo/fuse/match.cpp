#include "demo/fuse/match.hpp"

#include <algorithm>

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

Match::Match(updater::FrameSource& source, bool smoothing, std::uint32_t seed, Listener listener)
    : loop_{source, {.smoothing = smoothing}}, round_{loop_, seed} {
    round_.world().listener = [this, listener = std::move(listener)](const Happening& happening) {
        effects_.push_back({happening, effect_clock_});
        shake_ = std::max(shake_, shake_of(happening));
        if (listener) {
            listener(happening);
        }
    };
    loop_.add(&Match::age_effects, this);
}

void Match::hand_to_bot() {
    bot_.emplace(round_, game::fuse::Bot::Skill::chains, 1U);
}

void Match::follow_slow_motion() {
    loop_.set_time_scale(world().player.slowing ? game::fuse::slow_scale : 1);
}

void Match::age_effects() {
    effect_clock_ += world().action.held() && !round_.over() ? 0 : 1;
    shake_ *= shake_kept;
    while (!effects_.empty() && effect_clock_ - effects_.front().born > effect_frames) {
        effects_.pop_front();
    }
}

} // namespace demo
