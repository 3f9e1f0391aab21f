#pragma once

// The rules of Apples, the game that docs/tutorial.md builds. They need no window and no clock.

#include <updater/updater.hpp>

#include <algorithm>
#include <cmath>
#include <list>
#include <random>

using namespace std::chrono_literals;

constexpr int field_width = 640;
constexpr int field_height = 480;
constexpr int branch_y = 60;
constexpr int basket_y = 390;
constexpr double basket_reach = 50; // from its middle to its rim

struct Basket {
    explicit Basket(updater::Updater& loop) : x{loop, field_width / 2.0}, scope{loop} {
        scope.add(&Basket::move, this);
    }

    void move(const updater::Frame& frame) {
        const double next = x.get() + steering * speed * frame.seconds();
        x.set(std::clamp(next, basket_reach, field_width - basket_reach));
    }

    static constexpr double speed = 700; // pixels a second
    int steering = 0;                    // -1 for left, 1 for right
    updater::Interpolated<double> x;
    updater::MemberScope scope;
};

struct Apple {
    double x;
    updater::Interpolated<double> y;
    updater::Scope scope;
};

enum class Phase { playing, lost, finished };

struct Game {
    Game(updater::Updater& runs_on, unsigned seed) : loop{runs_on}, random{seed} {
        scope.run(play());
    }

    void drop_apple();
    void land(const Apple& apple);
    updater::Script play();

    updater::Updater& loop;
    Phase phase = Phase::playing;
    int score = 0;
    int lives = 3;
    Basket basket{loop};
    std::list<Apple> apples;
    std::mt19937 random;
    updater::MemberScope scope{loop};
};

inline void Game::drop_apple() {
    std::uniform_real_distribution<double> anywhere{basket_reach, field_width - basket_reach};
    const auto apple =
        apples.insert(apples.end(), {anywhere(random), {loop, branch_y}, scope.child()});

    apple->scope.add([this, apple](const updater::Frame& frame) {
        const double speed = 200 + 8.0 * score;
        apple->y.set(apple->y.get() + speed * frame.seconds());
        if (apple->y.get() >= basket_y) {
            land(*apple);
            apples.erase(apple); // This destroys the scope, which removes this very function.
        }
    });
}

inline void Game::land(const Apple& apple) {
    if (std::abs(apple.x - basket.x.get()) <= basket_reach) {
        ++score;
    } else {
        --lives;
    }
}

inline updater::Script Game::play() {
    const updater::Handle tree = scope.every(800ms, &Game::drop_apple, this);
    co_await updater::until([this] { return lives <= 0; });

    loop.remove(tree);
    apples.clear();
    phase = Phase::lost;
    co_await 2s;

    phase = Phase::finished;
}
