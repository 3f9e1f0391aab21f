// Rollback for netcode. The game guesses that the other player holds the same key as before. When
// word comes that a guess was wrong, it goes back to that frame and plays forward again. The same
// match is played with no delay and with a delay of seven frames, and ends on the same hash.

#include <updater/updater.hpp>

#include <cstdint>
#include <iostream>
#include <map>

namespace {

constexpr std::int64_t last_frame = 600;

/// All that a frame changes is plain data, so that a copy is a saved game.
struct State {
    std::int64_t x = 0;
    std::int64_t speed = 0;
    std::uint64_t hash = 0; // It depends on where the player was in every frame.
};

/// Stands for the other player, who steers left, not at all or right, and rests near the end.
int true_input(std::int64_t frame) {
    return frame > last_frame - 60 ? 0 : static_cast<int>(frame / 23 % 3) - 1;
}

void play(const char* name, std::int64_t delay) {
    updater::TimePoint now; // The time is made up, so that the match takes none.
    updater::FrameSource display;
    display.set_clock([&] { return now; });
    updater::Updater loop{display};
    State state;
    std::map<std::int64_t, State> before;        // The state before each unconfirmed frame.
    std::map<std::int64_t, int> changes{{0, 0}}; // The input from each of these frames on.
    const auto input_at = [&](std::int64_t frame) {
        return std::prev(changes.upper_bound(frame))->second;
    };
    loop.add([&](const updater::Frame& frame) {
        before[frame.index] = state;
        state.speed += input_at(frame.index);
        state.x += state.speed;
        state.hash = state.hash * 31 + static_cast<std::uint64_t>(state.x);
    });
    loop.after(std::chrono::milliseconds{9500}, [&] { state.speed = 0; }); // the final whistle
    loop.start(60);

    // What has been heard or seen cannot be taken back, so its timers are on a second updater.
    updater::Updater effects{display};
    effects.start(60);

    int rollbacks = 0;
    int skids = 0;
    for (; loop.frame() < last_frame; now += std::chrono::milliseconds{10}) {
        const std::int64_t heard_of = loop.frame() + 1 - delay; // Its input arrives now.
        if (heard_of > 0 && true_input(heard_of) != input_at(heard_of)) {
            changes[heard_of] = true_input(heard_of);
            effects.after(std::chrono::milliseconds{50}, [&] { ++skids; });
            if (const std::int64_t present = loop.frame(); heard_of <= present) {
                loop.rewind(present - heard_of + 1); // If this throws, the state is still whole.
                state = before.at(heard_of);
                loop.advance(present - loop.frame());
                ++rollbacks;
            }
        }
        before.erase(heard_of);
        display.dispatch(now);
    }
    std::cout << name << " frames=" << loop.frame() << " rollbacks=" << rollbacks
              << " skids=" << skids << " hash=" << state.hash << '\n';
}

} // namespace

int main() {
    play("prompt", 0);
    play("late", 7);
}
