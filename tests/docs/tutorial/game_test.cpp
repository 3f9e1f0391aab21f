#include "game.hpp"
#include "support/catch.hpp"

namespace {

/// Plays for `length` of made-up time. `steer` sets the basket's steering before each frame.
template <class Steer>
std::pair<int, Phase> outcome(int display_hz, std::chrono::seconds length, Steer steer) {
    updater::FrameSource display;
    display.set_clock([] { return updater::TimePoint{}; });
    updater::Updater loop{display};
    Game game{loop, 1};
    loop.add([&] { game.basket.steering = steer(game); }, updater::Priority{-1});
    loop.start(30);
    for (int refresh = 0; refresh <= display_hz * length.count(); ++refresh) {
        display.dispatch(updater::TimePoint{refresh * updater::Duration{1s} / display_hz});
    }
    return {game.score, game.phase};
}

int toward_the_lowest_apple(const Game& game) {
    const double gap = game.apples.empty() ? 0 : game.apples.front().x - game.basket.x.get();
    return (gap > 20 ? 1 : 0) - (gap < -20 ? 1 : 0);
}

int away_from_the_lowest_apple(const Game& game) {
    return !game.apples.empty() && game.apples.front().x > field_width / 2.0 ? -1 : 1;
}

} // namespace

TEST_CASE("tutorial: the basket moves 700 pixels a second") {
    updater::FrameSource display;
    display.set_clock([] { return updater::TimePoint{}; });
    updater::Updater loop{display};
    Basket basket{loop};
    basket.steering = 1;
    loop.start(30);

    for (auto now = 0ms; now <= 200ms; now += 10ms) {
        display.dispatch(updater::TimePoint{now});
    }
    CHECK(basket.x.get() == Approx(320 + 140));
}

TEST_CASE("tutorial: a good player catches every apple, on any display") {
    const int hz = GENERATE(24, 60, 144);
    const auto [score, phase] = outcome(hz, 11s, toward_the_lowest_apple);
    CHECK(score == 12); // The twelfth apple lands at 10.8 s.
    CHECK(phase == Phase::playing);
}

TEST_CASE("tutorial: three misses lose the game, which finishes two seconds later") {
    CHECK(outcome(60, 3s, away_from_the_lowest_apple).second == Phase::playing);
    CHECK(outcome(60, 5s, away_from_the_lowest_apple).second == Phase::lost);
    CHECK(outcome(60, 7s, away_from_the_lowest_apple).second == Phase::finished);
}
