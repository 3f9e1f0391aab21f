#pragma once

#include "game/fuse/bot.hpp"

#include <cstdint>
#include <optional>

namespace support {

enum class Skill : std::uint8_t { random, chains };

/// Plays a round until it is over: as the game's own bot does, or by pressing buttons at random.
class TestPlayer {
public:
    TestPlayer(game::fuse::Round& round, Skill skill, std::uint32_t seed)
        : random_{seed}, scope_{round.world().round.child()} {
        if (skill == Skill::chains) {
            bot_.emplace(round, seed);
            return;
        }
        scope_.every(updater::Frames{3}, [this, &round] {
            down_.change_to(mash(), round.input(), updater::TimePoint::min());
        });
    }

private:
    using Button = game::fuse::Button;
    using Buttons = game::fuse::Buttons;

    Buttons mash() {
        Buttons buttons = down_;
        if (random_.below(8) == 0) {
            buttons = game::fuse::walking({random_.between(-1, 1), random_.between(-1, 1)});
            buttons.set(Button::slow, random_.below(10) == 0);
        }
        buttons.set(Button::bomb, random_.below(25) == 0);
        buttons.set(Button::bubble, random_.below(300) == 0);
        return buttons;
    }

    game::Random random_;
    Buttons down_;
    std::optional<game::fuse::Bot> bot_;
    updater::Scope scope_;
};

} // namespace support
