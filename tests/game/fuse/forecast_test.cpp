// Each test makes a forecast, and then compares it with what really happens.

#include "game/fuse/forecast.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/player.hpp"
#include "game/fuse/sketch.hpp"
#include "support/catch.hpp"
#include "support/player.hpp"

#include <set>

using namespace game::fuse;

namespace {

using Sizes = std::multiset<std::pair<int, int>>;

Sizes sizes_of(const std::vector<Chain>& chains) {
    Sizes sizes;
    for (const Chain& chain : chains) {
        sizes.emplace(chain.removed, chain.depth);
    }
    return sizes;
}

/// Plays on with no input but the one bomb, and without the beetles, new pests and penalties that
/// a forecast says it leaves out. Returns the forecast.
Forecast check_forecast(Round& round, bool drops) {
    World& world = round.world();
    round.input().clear();
    world.player.down = {};
    world.player.tapped = {};
    Forecast expected = forecast(world, drops ? std::optional{target_cell(world)} : std::nullopt);

    constexpr int long_ago = 100'000;
    for (Pest& pest : world.pests) {
        pest.age += long_ago;
    }
    world.player.guard = long_ago;
    world.player.tapped.set(Button::bomb, drops && can_drop(world, target_cell(world)));
    world.settled.clear();
    world.blasted = {};
    const int score = world.score;
    while (!round.over() && (burning(world) || world.player.tapped[Button::bomb])) {
        world.pests.remove_if(
            [](const Pest& pest) { return pest.age < long_ago || pest.kind == Creature::beetle; });
        world.loop.step();
    }
    CHECK(expected.points == world.score - score);
    CHECK(sizes_of(expected.chains) == sizes_of(world.settled));
    int wrong_cells = 0;
    for_each_cell([&](game::Point cell) {
        const bool on_time = std::abs(expected.reached_at[cell] - world.blasted[cell]) <= 1;
        wrong_cells +=
            on_time && (expected.reached_at[cell] > 0) == (world.blasted[cell] > 0) ? 0 : 1;
    });
    CHECK(wrong_cells == 0);
    return expected;
}

/// Lets a bot play for a while, and checks a forecast. Returns whether that foresaw any points.
template <class Setting>
bool check_position(const Setting& setting, support::Skill skill, std::uint32_t seed, int latest) {
    CAPTURE(seed);
    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, setting};
    loop.pause();
    {
        support::TestPlayer player{round, skill, seed};
        for (int frames = game::Random{seed}.between(1, latest); frames > 0; --frames) {
            loop.step();
        }
    }
    return check_forecast(round, seed % 3 != 0).points > 0;
}

int check_score_attack(std::uint32_t positions, int latest) {
    int scoring = 0;
    for (std::uint32_t seed = 1; seed <= positions; ++seed) {
        const support::Skill skill =
            seed % 4 == 0 ? support::Skill::chains : support::Skill::random;
        scoring += check_position(seed, skill, seed, latest) ? 1 : 0;
    }
    return scoring;
}

int check_gardens(std::uint32_t positions_each) {
    int scoring = 0;
    for (Garden garden : built_in_gardens()) {
        CAPTURE(garden.name);
        garden.bombs = 9;
        garden.goal = {{Condition::Kind::chain, 999}};
        for (std::uint32_t seed = 1; seed <= positions_each; ++seed) {
            scoring += check_position(garden, support::Skill::random, seed, 600) ? 1 : 0;
        }
    }
    return scoring;
}

} // namespace

TEST_CASE("the forecast does not start from a bomb that a bubble holds") {
    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, 3};
    round.input().play({{1, {Button::bomb, true}},
                        {5, {Button::bomb, false}},
                        {10, {Button::bubble, true}},
                        {15, {Button::bubble, false}},
                        {20, {Button::up, true}},
                        {54, {Button::up, false}},
                        {60, {Button::bomb, true}}});
    loop.pause();
    for (int frame = 0; frame < 65; ++frame) {
        loop.step();
    }
    const std::list<Bomb>& bombs = round.world().bombs;
    REQUIRE(bombs.size() == 2);
    REQUIRE(bombs.front().bubbled);
    REQUIRE(bombs.front().at().y - bombs.back().at().y == 3 * cell_size);
    const Forecast seen = check_forecast(round, false);
    CHECK(seen.points > 0);
    CHECK(seen.chains.front().newest_bomb == 2);
}

TEST_CASE("the forecast holds in every frame of a running chain") {
    for (int frames = 149; frames < 150 + 14 * 6 + 120; ++frames) {
        CAPTURE(frames);
        support::Sketch garden{"@...ooooooooooog>~~o\n"};
        garden.drop({3, 0});
        garden.run(frames);
        const Chain chain = check_forecast(garden.round, false).chain;
        CHECK(chain.removed == 14);
        CHECK(chain.depth == 15);
    }
}

TEST_CASE("the forecast shows whether a bomb dropped now would join a chain or go off too soon") {
    const int wait = GENERATE(10, 100);
    support::Sketch garden{"oooooo>...@o\n"};
    garden.drop({-10, 0});
    garden.run(wait);
    CHECK(check_forecast(garden.round, true).chains.size() == (wait == 10 ? 2 : 1));
}

TEST_CASE("a forecast leaves the round as it was") {
    const auto hash = [](bool forecasts) {
        support::Sketch garden{"@...oog.s..*\n"};
        garden.drop({3, 0});
        for (int frame = 0; frame < 300; frame += 10) {
            if (forecasts) {
                forecast(garden.world, target_cell(garden.world));
            }
            garden.run(10);
        }
        return garden.round.replay().hash;
    };
    CHECK(hash(true) == hash(false));
}

TEST_CASE("the forecast comes true in random positions, by both sets of rules") {
    CHECK(check_score_attack(24, 1500) > 12);
    CHECK(check_gardens(6) > 18);
}

TEST_CASE("the forecast comes true in two thousand random positions", "[slow]") {
    CHECK(check_score_attack(800, 3000) > 400);
    CHECK(check_gardens(100) > 300);
}

TEST_CASE("the forecast says when a chain will reach a gap, until a bomb lies in it") {
    support::Sketch sketch{"@...ooo.ooo\n"};
    CHECK_FALSE(nearest_gap(sketch.world, forecast(sketch.world).reached_at, {}, false));
    sketch.drop({3, 0});
    const Forecast future = forecast(sketch.world);
    const game::Point gap = nearest_gap(sketch.world, future.reached_at, {}, false).value();
    CHECK(gap - sketch.world.garden->start == game::Point{7, 0});
    CHECK(sketch.world.frames_left - future.reached_at[gap] == Approx(150 + 3 * 6).margin(1));
    sketch.run(60);
    sketch.drop({7, 0});
    CHECK_FALSE(nearest_gap(sketch.world, forecast(sketch.world).reached_at, {}, false));
}

TEST_CASE("the forecast gives the route on which a frog will send a bomb") {
    const support::Sketch sketch{"f@....H\n"};
    const game::Point start = sketch.world.garden->start;
    const Forecast future = forecast(sketch.world, start);
    REQUIRE(future.kicks.size() == 1);
    CHECK(cell_at(future.kicks[0].at) == start);
    CHECK(cell_at(future.kicks[0].to) == start + game::Point{4, 0});
}

TEST_CASE("the gap at which a chain broke is pointed out until the next bomb") {
    support::Sketch sketch{"@...ooo.ooo\n"};
    sketch.drop({3, 0});
    CHECK_FALSE(missed_gap(sketch.world));
    sketch.burn_out();
    CHECK(missed_gap(sketch.world) == sketch.world.garden->start + game::Point{7, 0});
    sketch.drop({7, 0});
    CHECK_FALSE(missed_gap(sketch.world));
}
