#pragma once

#include "demo/fuse/audio/speaker.hpp"
#include "demo/fuse/input/pilot.hpp"
#include "demo/fuse/store/store.hpp"
#include "demo/stage/scene.hpp"
#include "game/random.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace demo {

class Screen;

/// The screens that the player has come through. The top one is in view, and the title is at the
/// bottom. A change is shown once the code of the screen that made it has returned.
class ScreenStack {
public:
    void push(std::shared_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
    void pop() { screens_.pop_back(); }
    void replace(std::shared_ptr<Screen> screen) { screens_.back() = std::move(screen); }
    void pop_to_title() { screens_.resize(1); }

    const std::shared_ptr<Screen>& top() const { return screens_.back(); }

private:
    std::vector<std::shared_ptr<Screen>> screens_;
};

/// What all of Fuse's screens share. Anything else, a screen is given when it is made.
class Session {
public:
    /// The screens run on `scene_loop`, and each round on an updater of its own.
    Session(Stage& shared, const updater::Updater& scene_loop, Store& shared_store);

    std::uint32_t new_seed() { return seeds_.next(); }

    /// Plays it as loudly as the options say.
    void sound(const Sound::Source& source, int step = 1);

    Stage& stage;
    const updater::Updater& loop;
    Store& store;
    Pilot pilot;
    /// The places on the map of the gardens in which the player has failed, or has asked for hints.
    std::set<std::size_t> hinted;
    ScreenStack screens;
    /// The garden on the map at which the player stands, once they have been there.
    std::optional<std::size_t> map_stop;

private:
    game::Random seeds_;
    Speaker speaker_;
};

} // namespace demo
