#pragma once

#include "game/fuse/world.hpp"

#include <memory>

namespace demo {

/// Plays a round's sounds. With no audio device, or in a build without SDL2_mixer, it is silent.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const game::fuse::Happening& happening);

private:
    struct Mixer;

    std::unique_ptr<Mixer> mixer_;
};

} // namespace demo
