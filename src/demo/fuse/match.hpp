#pragma once

#include "game/fuse/bot.hpp"
#include "game/fuse/round.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

namespace demo {

/// A round on an updater of its own, so that it can be slowed and paused under a menu that moves,
/// with what has lately happened in it, for drawing.
class Match {
public:
    static constexpr int effect_frames = 100;

    struct Effect {
        game::fuse::Happening what;
        std::int64_t born; // on `effect_clock`
    };

    using Listener = std::function<void(const game::fuse::Happening&)>;

    Match(updater::FrameSource& source, bool smoothing, std::uint32_t seed, Listener listener);

    void hand_to_bot();
    /// Once a refresh.
    void follow_slow_motion();

    updater::Updater& loop() { return loop_; }
    const updater::Updater& loop() const { return loop_; }
    game::fuse::Round& round() { return round_; }
    const game::fuse::Round& round() const { return round_; }
    const game::fuse::World& world() const { return round_.world(); }

    const std::deque<Effect>& effects() const { return effects_; }
    /// Counts frames, except those of a hit-stop.
    std::int64_t effect_clock() const { return effect_clock_; }
    /// In pixels.
    float shake() const { return shake_; }

private:
    void age_effects();

    updater::Updater loop_;
    game::fuse::Round round_;
    std::optional<game::fuse::Bot> bot_;
    std::deque<Effect> effects_;
    std::int64_t effect_clock_ = 0;
    float shake_ = 0;
};

} // namespace demo
