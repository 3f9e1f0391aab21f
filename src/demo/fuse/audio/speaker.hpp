#pragma once

#include "demo/fuse/audio/sounds.hpp"

#include <memory>

namespace demo {

/// Plays Fuse's sounds. With no audio device, or in a build without SDL2_mixer, it is silent.
class Speaker {
public:
    /// Without `use_device`, SDL is not asked to look for one.
    explicit Speaker(bool use_device);
    ~Speaker();

    /// The volume is in percent.
    void play(const Sound& sound, int volume);

private:
    class Mixer;

    std::unique_ptr<Mixer> mixer_;
};

} // namespace demo
