#pragma once

#include "demo/fuse/cue.hpp"
#include "game/fuse/world.hpp"

#include <memory>

namespace demo {

/// Plays Fuse's sounds. With no audio device, or in a build without SDL2_mixer, it is silent.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const game::fuse::Happening& happening);
    /// The first, second and third star of a result each have their own `step`.
    void play(Cue cue, int step = 1);
    /// Sets the volume, from 0 to 100. It begins at 100.
    void set_volume(int percent);

private:
    struct Mixer;

    std::unique_ptr<Mixer> mixer_;
};

} // namespace demo
