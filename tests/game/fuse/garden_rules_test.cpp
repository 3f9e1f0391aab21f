#include "game/fuse/hints.hpp"
#include "game/fuse/sketch.hpp"
#include "support/catch.hpp"

using namespace game::fuse;
using game::Point;
using support::Sketch;

namespace {

const std::string endless = "goal chain 999\nstar unhurt\nstar bombs 1\n";
const std::string with_tools = endless + "tools slow bubble\n";

} // namespace

TEST_CASE("hedges and ponds stop the player, and plants do not") {
    Sketch garden{GENERATE(as<std::string>{}, "@o*H.\n", "@o*~.\n")};
    garden.hold(Button::right, 100);
    CHECK(garden.cell_of(garden.world.player) == Point{2, 0});
}

TEST_CASE("the player cannot slip between two ponds that touch at their corners") {
    Sketch garden{"@~\n"
                  "~.\n"};
    garden.set(Button::down, true);
    garden.hold(Button::right, 100);
    CHECK(garden.cell_of(garden.world.player) == Point{0, 0});
}

TEST_CASE("a player who only just clips a corner is eased round it") {
    Sketch garden{"@..\n"
                  ".HH\n"};
    garden.hold(Button::down, 5);
    garden.hold(Button::right, 40);
    CHECK(garden.cell_of(garden.world.player) == Point{2, 0});
}

TEST_CASE("a blast passes between ponds and by the corner of one hedge, but not between two") {
    Sketch garden{"@..*H*\n"
                  "...H.~\n"
                  "...*~*\n"};
    garden.drop({4, 1});
    garden.burn_out();
    CHECK(garden.stands({3, 0}));
    CHECK_FALSE(garden.stands({5, 0}));
    CHECK_FALSE(garden.stands({3, 2}));
    CHECK_FALSE(garden.stands({5, 2}));
}

TEST_CASE("a snapdragon fires the way it faces, over water and plants, as far as a hedge") {
    Sketch garden{"@...*.*..\n"
                  ".*..>~**H\n"
                  "........*\n"};
    garden.drop({3, 2});
    garden.burn_out();
    CHECK_FALSE(garden.stands({6, 1}));
    CHECK_FALSE(garden.stands({7, 1}));
    CHECK(garden.stands({1, 1}));
    CHECK(garden.stands({4, 0}));
    CHECK(garden.stands({6, 0}));

    Sketch walled{"@...>.H*\n"};
    walled.drop({3, 0});
    walled.burn_out();
    CHECK(walled.stands({7, 0}));
}

TEST_CASE("a snapdragon's shot sets off a bomb, and does not hurt the player") {
    Sketch garden{"o>...@....\n"};
    garden.drop({-5, 0});
    garden.run(60);
    garden.drop({4, 0});
    garden.burn_out();
    CHECK(garden.world.settled.size() == 1);
    CHECK(garden.world.times_hurt == 0);
}

TEST_CASE("a gourd bursts two seconds late, and reaches the cells at its corners") {
    Sketch garden{"@...g..\n"
                  ".....*.\n"
                  "......*\n"};
    garden.drop({3, 0});
    garden.run(150 + 119);
    CHECK(garden.stands({5, 1}));
    garden.run(1);
    CHECK_FALSE(garden.stands({5, 1}));
    CHECK(garden.stands({6, 2}));
}

TEST_CASE("nothing grows back in a garden") {
    Sketch garden{"@...o\n"};
    garden.drop({3, 0});
    garden.run(30 * 60);
    CHECK_FALSE(garden.stands({4, 0}));
}

TEST_CASE("pickups give a bomb, ten seconds, or a cell more of reach, once each") {
    Sketch garden{"@+tr......*.*\n", endless + "bombs 2\nseconds 20\n"};
    garden.hold(Button::right, 40);
    garden.hold(Button::left, 40);
    CHECK(bombs_in_hand(garden.world) == 3);
    CHECK(garden.world.frames_left == 30 * 60 - 80);
    garden.drop({8, 0});
    garden.burn_out();
    CHECK_FALSE(garden.stands({10, 0}));
    CHECK(garden.stands({12, 0}));
}

TEST_CASE("a hedge shelters the player from a bomb of long reach") {
    const bool hedged = GENERATE(false, true);
    Sketch garden{hedged ? "@H.\n" : "@~.\n"};
    garden.world.player.reach += cell_size;
    garden.drop({2, 0});
    garden.burn_out();
    CHECK(garden.world.times_hurt == (hedged ? 0 : 1));
}

TEST_CASE("in slow motion the player covers two and a half times the ground in a frame") {
    Sketch garden{"@.........\n", with_tools};
    garden.set(Button::slow, true);
    garden.run(1);
    const int start = garden.world.player.at().x;
    garden.hold(Button::right, 10);
    CHECK(garden.world.player.at().x - start == 10 * 68 * 5 / 2);
}

TEST_CASE("slow motion and the bubble work only in a garden that has them") {
    const bool has_them = GENERATE(false, true);
    Sketch garden{"@\n", has_them ? with_tools : endless};
    garden.set(Button::slow, true);
    garden.hold(Button::bubble, 2);
    CHECK(garden.world.player.slowing == has_them);
    CHECK(garden.world.bubble.has_value() == has_them);
}

TEST_CASE("a bubble holds a running chain, which then goes on as one") {
    Sketch garden{"oooooo@ooooo\n"
                  ".....ooo....\n",
                  with_tools};
    garden.drop({-6, 0});
    garden.run(150);
    garden.hold(Button::bubble, 170);
    CHECK_FALSE(garden.stands({-3, 0}));
    CHECK(garden.stands({-1, 0}));
    garden.burn_out();
    CHECK(garden.world.best_chain.removed == 14);
}

TEST_CASE("frogs pass a bomb from one to the next, and blasts spare them") {
    Sketch garden{"@.......f.\n"
                  "f.~~~~~~~H\n"
                  "~~~~~~~~~~\n"
                  "~~~~~~~~~*\n"};
    garden.drop({1, 1});
    garden.run(30);
    CHECK(garden.cell_of(garden.world.bombs.front()) == Point{8, 1});
    garden.run(30);
    CHECK(garden.cell_of(garden.world.bombs.front()) == Point{8, 3});
    garden.burn_out();
    CHECK_FALSE(garden.stands({9, 3}));
    CHECK(garden.world.pests.size() == 2);
}

TEST_CASE("a snail walks round a hedge to a daisy, and leaves the puffballs alone") {
    Sketch garden{"@sH*\n"
                  ".ooo\n"};
    garden.run(4 * 60);
    CHECK(garden.stands({3, 0}));
    garden.run(4 * 60);
    CHECK_FALSE(garden.stands({3, 0}));
    CHECK(std::ranges::count(garden.world.plots, true, &Plot::grown) == 3);
}

TEST_CASE("a beetle cannot cross a pond, and one that can get there bites again and again") {
    Sketch safe{"@~b\n"};
    safe.run(5 * 60);
    CHECK(safe.world.times_hurt == 0);
    Sketch bitten{"@.b\n"};
    bitten.run(5 * 60);
    CHECK(bitten.world.times_hurt == 3);
}

TEST_CASE("hints follow the play, never go back, and name the player's keys") {
    Sketch garden{"@x...\n", endless + "hint start Go with {WALK}.\nhint mark {bomb}, {bomb}!\n"
                                       "hint drop Run.\n"};
    const auto hint = [&] { return hint_text(*garden.world.hint, {"WASD", "{bomb}X", "", ""}); };
    CHECK(hint() == "Go with WASD.");
    garden.hold(Button::right, 10);
    CHECK(hint() == "{bomb}X, {bomb}X!");
    garden.hold(Button::bomb);
    garden.hold(Button::right, 30);
    garden.run(150);
    garden.hold(Button::left, 40);
    CHECK(hint() == "Run.");
}

TEST_CASE("stepping on one mark twice skips no hint") {
    Sketch garden{"@x...\n", endless + "hint mark Drop.\nhint drop Run.\nhint mark Again.\n"};
    garden.hold(Button::right, 25);
    garden.hold(Button::left, 12);
    REQUIRE(garden.cell_of(garden.world.player) == Point{1, 0});
    CHECK(garden.world.hint->text == "Drop.");
}

TEST_CASE("a bubble that is blown before any bomb skips no hint") {
    Sketch garden{"@....\n",
                  endless + "tools bubble\nhint start Go.\nhint drop Blow.\nhint bubble Run.\n"};
    garden.hold(Button::bubble);
    garden.run(5);
    REQUIRE(garden.world.bubble);
    CHECK(garden.world.hint->text == "Go.");
}

TEST_CASE("once all has burnt out, the hint gives way to a retry until the next bomb is dropped") {
    Sketch garden{
        "@.....+.o\n",
        "goal clear\nstar unhurt\nstar bombs 1\nbombs 2\nhint start Go.\nhint drop Watch.\n"};
    const auto hint = [&] { return hint_text(*current_hint(garden.world), {"", "", "", "", "Q"}); };
    CHECK(hint() == "Go.");
    garden.drop({3, 0});
    CHECK(hint() == "Watch.");
    garden.burn_out();
    CHECK(hint() == "Nothing is burning now. Drop another bomb, or hold Q to retry.");
    garden.drop({3, 0});
    CHECK(hint() == "Watch.");
    garden.burn_out();
    CHECK(hint() == "You have no bomb. Look for a pickup, or hold Q to retry.");
}

TEST_CASE("a round that its last blast has ended shows no hint") {
    Sketch garden{"@...o\n", "goal clear\nstar unhurt\nstar bombs 1\nhint start Go.\n"};
    garden.drop({3, 0});
    garden.burn_out();
    garden.run(1);
    REQUIRE(garden.round.over());
    CHECK(current_hint(garden.world) == nullptr);
}
