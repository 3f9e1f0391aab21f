// Nested updaters at random rates and speeds, against a model that counts time in whole units.

#include "seeds.hpp"

#include "support/rig.hpp"

#include <array>
#include <deque>
#include <optional>
#include <random>
#include <utility>

using namespace updater;
using support::Rig;

namespace {

/// A frame at any of these rates, times any whole percentage, is a whole number of units.
constexpr std::array rates{1, 7, 10, 24, 30, 60, 144};
constexpr std::int64_t units_per_second = std::int64_t{5040} * 100;

/// An inner updater, and what it should have done.
struct Level {
    explicit Level(Schedule& outer) : scope{outer} {
        loop.add([this] { x.set(x.get() + 1); });
        loop.start();
    }

    Scope scope;
    Updater loop{scope.child()};
    Interpolated<double> x{loop, 0};
    double last_drawn = 0;

    std::optional<int> own_rate;
    int percent = 100;
    bool paused = false;
    bool held = false;
    std::int64_t owed = 0; // in units
    std::int64_t frames = 0;
};

using Levels = std::deque<Level>;

void model_outer_frame(Levels& levels, std::size_t depth, int outer_rate) {
    if (depth == levels.size() || levels[depth].paused || levels[depth].held) {
        return;
    }
    Level& level = levels[depth];
    const int rate = level.own_rate.value_or(outer_rate);
    level.owed += units_per_second / outer_rate * level.percent / 100;
    for (; level.percent > 0 && level.owed > 0; level.owed -= units_per_second / rate) {
        ++level.frames;
        model_outer_frame(levels, depth + 1, rate);
    }
}

void change(Level& level, std::mt19937& random) {
    const auto roll = random() % 10;
    if (roll < 3) {
        level.percent = std::array{0, 25, 37, 50, 100, 100, 100, 200}.at(random() % 8);
        level.loop.set_time_scale(level.percent / 100.0);
    } else if (roll < 4) {
        level.own_rate = rates.at(random() % rates.size());
        level.loop.set_fps(*level.own_rate);
    } else if (roll < 6) {
        level.paused = random() % 3 == 0;
        level.paused ? level.loop.pause() : level.loop.resume();
    } else if (roll < 8) {
        level.held = !level.held && random() % 2 == 0;
        level.held ? level.scope.hold() : level.scope.release();
    } else {
        level.x.set(level.x.get() + 1000);
        REQUIRE(level.x.drawn() == level.x.get());
    }
}

} // namespace

TEST_CASE("nested updaters run the frames that exact time makes due, and never draw backwards",
          "[property]") {
    property::for_each_seed(120, [](unsigned seed) {
        std::mt19937 random{seed};
        Rig rig;
        Levels levels;
        levels.emplace_back(levels.emplace_back(rig.loop).loop);
        for (int refresh = 0; refresh < 300; ++refresh) {
            if (random() % 20 == 0) {
                rig.loop.set_fps(rates.at(2 + random() % (rates.size() - 2)));
            } else if (random() % 5 == 0) {
                change(levels[random() % 2], random);
            }
            for (auto frames = rig.jump(1ms * (random() % 40)); frames > 0; --frames) {
                model_outer_frame(levels, 0, static_cast<int>(rig.loop.fps().numerator()));
            }
            for (Level& level : levels) {
                const double before = std::exchange(level.last_drawn, level.x.drawn());
                if (level.loop.frame() != level.frames || level.last_drawn < before) {
                    FAIL("Refresh " << refresh << " reached frame " << level.loop.frame() << " of "
                                    << level.frames << ", and moved by "
                                    << level.last_drawn - before);
                }
            }
        }
        levels.pop_back();
    });
}
