#pragma once

#include "game/fuse/bot.hpp"
#include "game/fuse/forecast.hpp"
#include "game/fuse/round.hpp"

#include <updater/updater.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

namespace demo {

/// A round on an updater of its own, so that it can be slowed and paused under a menu that moves.
/// It remembers what has lately happened in the round, for drawing.
class Match {
public:
    static constexpr int effect_frames = 100;

    struct Effect {
        game::fuse::Happening what;
        /// What `effect_clock` showed when it happened.
        std::int64_t born;
    };

    using Listener = std::function<void(const game::fuse::Happening&)>;

    /// `setup` is whatever a `Round` is made from: a seed, a garden or a replay.
    template <class Setup>
    Match(updater::FrameSource& source, bool smoothing, const Setup& setup, Listener listener)
        : loop_{source, {.smoothing = smoothing}}, round_{loop_, setup},
          listener_{std::move(listener)} {
        round_.world().listener = [this](const auto& happening) { note(happening); };
        loop_.add(&Match::age_effects, this);
    }

    void hand_to_bot() { bot_.emplace(round_, 1U); }
    /// Sets how fast the round runs, apart from its own slow motion. Call it once a refresh.
    void set_pace(double pace);
    /// Runs ahead to a frame, or to the round's end, at once and in silence. It leaves it paused.
    void skip_to(std::int64_t frame);
    void skip_to_end() { skip_to(INT64_MAX); }

    updater::Updater& loop() { return loop_; }
    const updater::Updater& loop() const { return loop_; }
    game::fuse::Round& round() { return round_; }
    const game::fuse::Round& round() const { return round_; }
    const game::fuse::World& world() const { return round_.world(); }

    /// What will come of all that is burning now.
    const game::fuse::Forecast& forecast() const { return foresee(forecast_, {}); }
    /// What would come of it with one more bomb, in the cell where the player stands.
    const game::fuse::Forecast& aim() const;

    const std::deque<Effect>& effects() const { return effects_; }
    /// Counts frames, except those of a hit-stop.
    std::int64_t effect_clock() const { return effect_clock_; }
    /// How far the picture shakes, in pixels.
    float shake() const { return shake_; }

private:
    /// A forecast plays the world forward, so each is made at most once a frame, and a very long
    /// one less often.
    struct Foreseen {
        std::int64_t frame = -1;
        std::optional<game::Point> cell{};
        game::fuse::Forecast forecast{};
    };

    const game::fuse::Forecast& foresee(Foreseen& cache, std::optional<game::Point> cell) const;
    void note(const game::fuse::Happening& happening);
    void age_effects();

    updater::Updater loop_;
    game::fuse::Round round_;
    Listener listener_;
    std::optional<game::fuse::Bot> bot_;
    std::deque<Effect> effects_;
    std::int64_t effect_clock_ = 0;
    float shake_ = 0;
    mutable Foreseen forecast_;
    mutable Foreseen aim_;
};

} // namespace demo
