#include "files/streams.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/goals.hpp"
#include "game/fuse/hints.hpp"
#include "game/fuse/sketch.hpp"
#include "support/catch.hpp"

using namespace game::fuse;
using support::Sketch;

TEST_CASE("a won garden gives one star, and one more for each star's condition that holds") {
    const int bombs = GENERATE(1, 2);
    const bool hurt = GENERATE(false, true);
    Sketch garden{".@o.oo\n"
                  "..ooo.\n",
                  "goal clear\nstar unhurt\nstar bombs 1\n"};
    garden.drop({hurt ? 0 : 2, 0});
    if (bombs == 2) {
        garden.drop({4, 1});
    }
    garden.run(149);
    CHECK(stars_won(garden.world) == 0);
    garden.burn_out();
    CHECK(outcome_text(garden.world) == "Garden won");
    CHECK(stars_won(garden.world) == 3 - (bombs - 1) - (hurt ? 1 : 0));
    CHECK(garden.loop.size() == 0);
}

TEST_CASE("a garden is lost when the time runs out") {
    Sketch garden{"@..o\n", "seconds 2\ngoal clear\nstar unhurt\nstar bombs 1\n"};
    garden.run(119);
    CHECK_FALSE(garden.round.over());
    garden.run(1);
    CHECK(outcome_text(garden.world) == "Out of time");
    CHECK(stars_won(garden.world) == 0);
}

TEST_CASE("a garden is lost with the last bomb, unless another lies ready to be picked up") {
    const bool spare = GENERATE(false, true);
    Sketch garden{spare ? "@+.....o\n" : "@......o\n",
                  "bombs 1\ngoal clear\nstar unhurt\nstar bombs 1\n"};
    garden.drop({3, 0});
    garden.burn_out();
    CHECK(outcome_text(garden.world) == (spare ? "" : "Out of bombs"));
}

TEST_CASE("breaking a limit of the goal ends the round at once, and says which") {
    Sketch garden{"@..s*.*\n", "goal pests\ngoal daisies 2\nstar unhurt\nstar bombs 1\n"};
    CHECK(goal_text(*garden.world.garden) == "Catch every pest and keep 2 daisies");
    garden.run(3 * 60);
    CHECK(outcome_text(garden.world) == "You had to keep 2 daisies");
}

TEST_CASE("a chain counts a pest as three, and a bomb that hits nothing is no chain") {
    Sketch garden{"@......~b\n", "goal pests\nstar chain 3\nstar chains 1\n"};
    garden.drop({3, 0});
    garden.drop({7, 0});
    garden.burn_out();
    CHECK(standing(garden.world, {Condition::Kind::chain, 9}).value == 3);
    CHECK(stars_won(garden.world) == 3);
}

TEST_CASE("being hurt counts as three seconds taken, and a pickup gives none of them back") {
    Sketch garden{"@t\n", "goal chain 9\nstar pickups\nstar seconds 5\n"};
    garden.hold(Button::right, 20);
    garden.drop({1, 0});
    garden.burn_out();
    CHECK(standing(garden.world, {Condition::Kind::seconds, 5}).value == 6);
    CHECK(standing(garden.world, {Condition::Kind::pickups}).met);
}

TEST_CASE("a garden that is played for a score goes on while more can be scored") {
    Sketch garden{"@...o...o...o\n", "bombs 2\ngoal score 2\nstar score 4\nstar score 6\n"};
    garden.drop({3, 0});
    garden.burn_out();
    CHECK_FALSE(garden.round.over());
    garden.drop({7, 0});
    garden.burn_out();
    CHECK(stars_won(garden.world) == 2);
}

TEST_CASE("the most that the clock could show allows for every pickup of time") {
    Sketch garden{"@t+t\n", "seconds 15\ngoal chain 999\nstar unhurt\nstar bombs 1\n"};
    CHECK(most_frames(garden.world) == 35 * 60);
    garden.hold(Button::right, 12);
    REQUIRE(garden.world.frames_left > 15 * 60);
    CHECK(most_frames(garden.world) == 35 * 60);
}

TEST_CASE("a round is called lost as soon as too little is left for its goal, and not before") {
    const std::string goal = GENERATE("chain 5", "score 40");
    Sketch sketch{"@...ooo..ooo\n", "bombs 3\ngoal " + goal + "\nstar unhurt\nstar bombs 1\n"};
    CHECK_FALSE(is_lost(sketch.world));
    sketch.drop({3, 0});
    sketch.run(160);
    CHECK_FALSE(is_lost(sketch.world));
    sketch.burn_out();
    REQUIRE_FALSE(sketch.round.over());
    CHECK(is_lost(sketch.world));
    CHECK_THAT(current_hint(sketch.world)->text, ContainsSubstring("Too little is left"));
}

TEST_CASE("a chain that is out of reach stays so while another burns") {
    const Condition five{Condition::Kind::chain, 5};
    Sketch sketch{"@...ooo..ooo\n"};
    sketch.drop({3, 0});
    while (burning(sketch.world)) {
        REQUIRE_FALSE(out_of_reach(sketch.world, five));
        sketch.run(1);
    }
    sketch.drop({8, 0});
    while (burning(sketch.world)) {
        REQUIRE(out_of_reach(sketch.world, five));
        sketch.run(1);
    }
}

TEST_CASE("no star is given up in a round that goes on to win it") {
    for (const Garden& garden : built_in_gardens()) {
        CAPTURE(garden.name);
        updater::FrameSource display;
        updater::Updater loop{display};
        Round round{loop,
                    files::read_file(UPDATER_SOLUTIONS "/" + garden.name + ".replay", read_replay)};
        loop.pause();
        bool given_up = false;
        while (!round.over()) {
            loop.step();
            given_up = given_up || is_lost(round.world()) ||
                       out_of_reach(round.world(), garden.stars[0]) ||
                       out_of_reach(round.world(), garden.stars[1]);
        }
        CHECK(stars_won(round.world()) == 3);
        CHECK_FALSE(given_up);
    }
}

TEST_CASE("what has hurt the player is told apart") {
    Sketch sketch{"@.........b\n"};
    CHECK(hurt_text(sketch.world).empty());
    sketch.drop({0, 0});
    sketch.burn_out();
    CHECK(hurt_text(sketch.world) == "Hurt by 1 blast of your own");
    sketch.run(150);
    CHECK(hurt_text(sketch.world) == "Hurt by 1 blast of your own and 1 beetle's bite");
}
