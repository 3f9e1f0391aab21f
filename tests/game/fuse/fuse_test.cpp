#include "game/fuse/chains.hpp"
#include "game/fuse/forecast.hpp"
#include "game/fuse/pests.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"
#include "support/rounds.hpp"

using namespace game::fuse;
using game::Point;

namespace {

/// A round on a bare lawn, for a test to plant.
struct BareLawn : support::Rig {
    BareLawn() {
        world.plots.clear();
        world.plot_at = {};
        jump(0s);
    }

    void plant_row(Point first, int length) {
        for (Point cell = first; cell.x < first.x + length; ++cell.x) {
            world.plant(cell, Plant::puffball);
        }
    }

    void set(Button button, bool down) { REQUIRE(round.input().push(now, {button, down})); }

    void tap(Button button) {
        set(button, true);
        set(button, false);
        refresh();
    }

    Round round{loop, 1};
    World& world = round.world();
};

} // namespace

TEST_CASE("a chain scores what it removes times its depth, as forecast") {
    BareLawn lawn;
    lawn.plant_row({1, 1}, 5);
    drop_bomb(lawn.world, {0, 1});
    CHECK(forecast(lawn.world).chain.points() == 5 * 6);
    lawn.refresh(rules_1.fuse_frames + 5 * rules_1.link_frames - 1);
    CHECK(lawn.world.score == 0);
    lawn.refresh();
    CHECK(lawn.world.score == 5 * 6);
    CHECK(lawn.world.player.meter == rules_1.full_meter / 2 + 5 * rules_1.meter_per_removed);
}

TEST_CASE("a second bomb carries a chain over a gap, and ten links stop the world for a moment") {
    BareLawn lawn;
    lawn.plant_row({1, 1}, 5);
    lawn.plant_row({7, 1}, 5);
    drop_bomb(lawn.world, {0, 1});
    lawn.refresh(60);
    drop_bomb(lawn.world, {6, 1});
    lawn.refresh(200);
    CHECK(lawn.world.score == 10 * 12);
    CHECK(lawn.world.frames_left == rules_1.round_frames - 260 + rules_1.hit_stop_frames + 1);
}

TEST_CASE("a quick tap drops a bomb, and no more than three are out") {
    BareLawn lawn;
    lawn.set(Button::right, true);
    for (std::size_t taps = 1; taps <= 5; ++taps) {
        lawn.tap(Button::bomb);
        CHECK(lawn.world.bombs.size() == std::min<std::size_t>(taps, rules_1.max_bombs));
        lawn.refresh(15);
    }
}

TEST_CASE("standing on a bomb costs three seconds") {
    BareLawn lawn;
    lawn.tap(Button::bomb);
    lawn.refresh(rules_1.fuse_frames);
    CHECK(lawn.world.frames_left == rules_1.round_frames - 1 - rules_1.fuse_frames - 3 * fps);
}

TEST_CASE("a bubble holds a fuse inside it, and not one outside") {
    BareLawn lawn;
    drop_bomb(lawn.world, starting_cell + Point{2, 0});
    drop_bomb(lawn.world, {0, 0});
    lawn.tap(Button::bubble);
    lawn.refresh(rules_1.fuse_frames);
    CHECK(lawn.world.bombs.size() == 1);
    lawn.refresh(rules_1.bubble_frames - 2);
    CHECK(lawn.world.bombs.size() == 1);
    lawn.tap(Button::bubble);
    lawn.refresh(3);
    CHECK(lawn.world.bombs.empty());
    CHECK_FALSE(lawn.world.bubble.has_value());
}

TEST_CASE("slow motion lasts while the meter does") {
    BareLawn lawn;
    lawn.set(Button::slow, true);
    lawn.refresh(rules_1.full_meter / 2);
    CHECK(lawn.world.player.slowing);
    lawn.refresh();
    CHECK_FALSE(lawn.world.player.slowing);
}

TEST_CASE("a snail eats a flower, which grows back") {
    BareLawn lawn;
    lawn.plant_row({1, 1}, 1);
    spawn_pest(lawn.world, Creature::snail, {0, 1});
    lawn.seconds(3);
    CHECK_FALSE(lawn.world.plots.front().grown);
    lawn.refresh(rules_1.regrow_frames - 20);
    CHECK(lawn.world.plots.front().grown);
}

TEST_CASE("a beetle catches the player once, and leaves") {
    BareLawn lawn;
    spawn_pest(lawn.world, Creature::beetle, starting_cell + Point{3, 0});
    lawn.seconds(3);
    CHECK(lawn.world.times_hurt == 1);
    CHECK(lawn.world.pests.empty());
}

TEST_CASE("a frog kicks a bomb four cells away") {
    BareLawn lawn;
    spawn_pest(lawn.world, Creature::frog, {0, 1});
    drop_bomb(lawn.world, {1, 1});
    lawn.seconds(2);
    CHECK(lawn.world.bombs.front().at() == middle_of({5, 1}));
}

TEST_CASE("waves grow") {
    BareLawn lawn;
    lawn.world.player.guard = rules_1.round_frames;
    lawn.seconds(10);
    CHECK(lawn.world.pests.size() == 2);
    lawn.seconds(10);
    CHECK(lawn.world.pests.size() == 2 + 3);
}

TEST_CASE("a bot that aims for chains scores at least three times a random one", "[bots]") {
    int skilled = 0;
    int random = 0;
    for (std::uint32_t seed = 1; seed <= 50; ++seed) {
        skilled += support::bot_round(support::Skill::chains, seed).score;
        random += support::bot_round(support::Skill::random, seed).score;
    }
    WARN("mean scores: " << skilled / 50 << " aiming for chains, " << random / 50 << " at random");
    CHECK(random > 0);
    CHECK(skilled >= 3 * random);
}

TEST_CASE("a thousand bot rounds end with no function left behind", "[slow]") {
    for (std::uint32_t seed = 1000; seed < 2000; ++seed) {
        CAPTURE(seed);
        REQUIRE_NOTHROW(support::bot_round(
            seed % 2 == 0 ? support::Skill::chains : support::Skill::random, seed));
    }
}
