#pragma once

#include "rig.hpp"

namespace support {

/// A game at 47 fps, which divides no round duration, and which is held and paused again and again.
struct Interrupted : Rig {
    Interrupted() : Rig{47} {
        world.add([this] { ++world_frames; });
    }

    /// Goes on until `world` has had so many more frames. No refresh runs two.
    void play(std::int64_t frames) {
        for (const std::int64_t end = world_frames + frames; world_frames < end;) {
            if (++refreshes_played_ % 7 == 0) {
                world.hold();
                refresh(2);
                world.release();
            } else if (refreshes_played_ % 11 == 0) {
                loop.pause();
                refresh(2);
                loop.resume();
            }
            refresh();
        }
    }

    updater::Scope world{loop};
    std::int64_t world_frames = 0;

private:
    int refreshes_played_ = 0;
};

} // namespace support
