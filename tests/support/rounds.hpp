#pragma once

#include "game/fuse/bot.hpp"
#include "game/fuse/round.hpp"

#include <cstdint>
#include <stdexcept>

namespace support {

/// Plays a whole round, and throws if that leaves anything on the loop.
inline game::fuse::Replay bot_round(game::fuse::Bot::Skill skill, std::uint32_t seed) {
    updater::FrameSource display;
    updater::Updater loop{display};
    game::fuse::Round round{loop, seed};
    const game::fuse::Bot bot{round, skill, seed};
    loop.pause();
    while (!round.over()) {
        loop.step();
    }
    if (loop.size() != 0) {
        throw std::logic_error{"the round left a function behind"};
    }
    return round.replay();
}

} // namespace support
