#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/solver/blind.hpp"
#include "game/solver/search.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <set>

using namespace game::fuse;

namespace {

Garden garden_named(const std::string& name) {
    const auto found = std::ranges::find(built_in_gardens(), name, &Garden::name);
    REQUIRE(found != built_in_gardens().end());
    return *found;
}

Replay solution_of(const Garden& garden) {
    std::ifstream file{UPDATER_SOLUTIONS "/" + garden.name + ".replay", std::ios::binary};
    return read_replay(file);
}

/// The least real time between two frames in which keys change.
double quickest_change_ms(const Replay& replay) {
    updater::FrameSource display;
    updater::Updater loop{display};
    Round round{loop, replay};
    loop.pause();
    double quickest = 1e9;
    double since_change = 1e9;
    while (!round.over()) {
        const std::size_t changes = round.input().record().size();
        since_change += 1000.0 / 60 / (round.world().player.slowing ? 0.4 : 1);
        loop.step();
        if (round.input().record().size() > changes) {
            quickest = std::min(quickest, std::exchange(since_change, 0));
        }
    }
    return quickest;
}

} // namespace

TEST_CASE("there are twelve gardens in three looks, and the first three add a control each") {
    const std::vector<Garden>& gardens = built_in_gardens();
    REQUIRE(gardens.size() == 12);
    std::set<Look> looks;
    for (std::size_t index = 0; index < gardens.size(); ++index) {
        const Garden& garden = gardens[index];
        CAPTURE(garden.name);
        looks.insert(garden.look);
        CHECK(std::ranges::count(gardens, garden.name, &Garden::name) == 1);
        CHECK(garden.has_slow == (index != 0 && index != 2));
        CHECK(garden.has_bubble == (index >= 2));
    }
    CHECK(looks.size() == 3);
}

TEST_CASE("each garden, as it is today, has a solution that wins three stars") {
    for (const Garden& garden : built_in_gardens()) {
        CAPTURE(garden.name);
        const Replay solution = solution_of(garden);
        CHECK(solution.garden == garden);
        CHECK(solution.stars == 3);
    }
}

TEST_CASE("no solution changes its keys twice within 150 ms") {
    for (const Garden& garden : built_in_gardens()) {
        CAPTURE(garden.name);
        CHECK(quickest_change_ms(solution_of(garden)) > 149.9);
    }
}

TEST_CASE("past the first three gardens, blind play wins in under a tenth of its tries", "[slow]") {
    for (std::size_t index = 3; index < built_in_gardens().size(); ++index) {
        const Garden& garden = built_in_gardens()[index];
        CAPTURE(garden.name);
        CHECK(solver::count_wins(solver::play_laps, garden, 100) < 10);
        CHECK(solver::count_wins(solver::play_at_random, garden, 100) < 10);
    }
}

TEST_CASE("both blind players can win a garden that is easy enough") {
    Garden garden = garden_named("patchwork");
    garden.goal = {{Condition::Kind::chain, 5}};
    CHECK(solver::count_wins(solver::play_laps, garden, 10) > 5);
    CHECK(solver::count_wins(solver::play_at_random, garden, 10) > 5);
}

TEST_CASE("a search finds the last star of a teaching garden only with its control", "[slow]") {
    Garden garden = garden_named(GENERATE("stepping-stones", "two-halves"));
    CAPTURE(garden.name);
    CHECK(solver::Search{garden, solver::perfect_pace, 1}.run(2500).stars == 3);
    garden.has_slow = false;
    garden.has_bubble = false;
    CHECK(solver::Search{garden, solver::perfect_pace, 1}.run(2500).stars == 2);
}
