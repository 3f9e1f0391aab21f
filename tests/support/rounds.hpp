#pragma once

#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/round.hpp"
#include "support/player.hpp"

#include <cstdint>
#include <sstream>
#include <stdexcept>
#include <string>

namespace support {

inline game::fuse::Replay replay_from(const std::string& text) {
    std::istringstream stream{text};
    return game::fuse::read_replay(stream);
}

/// Plays a whole round, and throws if that leaves anything on the loop.
inline game::fuse::Replay bot_round(Skill skill, std::uint32_t seed) {
    updater::FrameSource display;
    updater::Updater loop{display};
    game::fuse::Round round{loop, seed};
    TestPlayer player{round, skill, seed};
    loop.pause();
    while (!round.over()) {
        loop.step();
    }
    if (loop.size() != 0) {
        throw std::logic_error{"the round left a function behind"};
    }
    return round.replay();
}

/// A round that wins a small garden with one bomb. More puffballs give a higher score.
inline game::fuse::Replay won_round(int stars, std::size_t puffballs) {
    const auto star = [&](int number) {
        return stars >= number ? "star score 1\n" : "star score 9999\n";
    };
    std::string map;
    for (int row = 0; row < game::fuse::grid.y; ++row) {
        std::string cells = row == 0 ? "@" + std::string(puffballs, 'o') : "";
        cells.resize(game::fuse::grid.x, '.');
        map += cells + '\n';
    }
    std::istringstream file{std::string{"fuse-garden 1\ntitle Pond\ngoal clear\n"} + star(2) +
                            star(3) + "map\n" + map + "end\n"};
    return game::fuse::play_through({.input = {{1, {game::fuse::Button::bomb, true}}},
                                     .rules = 2,
                                     .garden = game::fuse::read_garden(file, "pond")});
}

} // namespace support
