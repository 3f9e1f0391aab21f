#include "game/solver/blind.hpp"

#include "game/solver/hands.hpp"
#include "support/player.hpp"

namespace solver {

using namespace game::fuse;

Replay play_laps(const Garden& garden, std::uint32_t seed) {
    game::Random random{seed};
    const int across = random.between(fps, 4 * fps);
    const int down = random.between(fps / 2, 2 * fps);
    const int beat = random.between(fps / 2, 3 * fps);
    const int flip = random.below(2) == 0 ? 1 : -1;
    const int head_start = random.below(2 * (across + down));

    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, garden};
    loop.pause();
    Buttons held;
    for (int frame = 1; !round.over(); ++frame) {
        const int half_laps = (frame + head_start) / (across + down);
        const bool sideways = (frame + head_start) % (across + down) < across;
        const game::Point way = sideways ? game::Point{1, 0} : game::Point{0, flip};
        Buttons wanted = walking(way * (half_laps % 2 == 0 ? 1 : -1));
        wanted.set(Button::bomb, frame % beat == 0);
        held.change_to(wanted, round.input(), updater::TimePoint::min());
        loop.step();
    }
    return round.replay();
}

Replay play_at_random(const Garden& garden, std::uint32_t seed) {
    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, garden};
    support::TestPlayer player{round, support::Skill::random, seed};
    loop.pause();
    while (!round.over()) {
        loop.step();
    }
    return round.replay();
}

int count_wins(decltype(play_laps)& play, const Garden& garden, int tries) {
    int wins = 0;
    for (int seed = 1; seed <= tries; ++seed) {
        wins += play(garden, static_cast<std::uint32_t>(seed)).stars > 0 ? 1 : 0;
    }
    return wins;
}

} // namespace solver
