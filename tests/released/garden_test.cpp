// A garden that a player wrote for release 0.2 must mean the same for ever.

#include "game/fuse/formats/garden_file.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <vector>

using namespace game::fuse;

namespace {

Garden released_garden() {
    std::ifstream file{UPDATER_RELEASED "/0.2/allotment.garden", std::ios::binary};
    return read_garden(file, "allotment");
}

} // namespace

TEST_CASE("a garden of release 0.2 keeps its words, its goals and its hints") {
    using Kind = Condition::Kind;
    const Garden garden = released_garden();
    CHECK(garden.title == "Zoë's Allotment");
    CHECK(garden.about == "One of everything, on a map that is smaller than the field.");
    CHECK(garden.look == Look::night);
    CHECK(garden.seconds == 90);
    CHECK(garden.bombs == 5);
    CHECK((garden.has_slow && garden.has_bubble));
    CHECK(garden.goal ==
          std::vector<Condition>{{Kind::clear}, {Kind::pickups}, {Kind::daisies, 1}});
    CHECK(garden.stars[0] == Condition{Kind::chain, 4});
    CHECK(garden.stars[1] == Condition{Kind::seconds, 80});
    using enum Hint::Cue;
    CHECK(std::ranges::equal(
        garden.hints, std::array{start, mark, drop, slow, bubble, blast, pickup}, {}, &Hint::cue));
    CHECK(garden.hints.at(1).text == "Drop a bomb with {bomb}.");
}

TEST_CASE("a garden of release 0.2 keeps the place and the meaning of every symbol") {
    const Garden garden = released_garden();
    const auto at = [&](int column, int row) { return garden.tiles[{6 + column, 3 + row}]; };
    CHECK(garden.start == game::Point{7, 4});
    CHECK(garden.tiles[{0, 0}] == Tile{.ground = Ground::hedge});
    CHECK(at(0, 0) == Tile{.ground = Ground::hedge});
    CHECK(at(1, 2) == Tile{.ground = Ground::lawn});
    CHECK(at(2, 1) == Tile{.ground = Ground::path});
    CHECK(at(3, 1) == Tile{.ground = Ground::path, .mark = true});
    CHECK(at(7, 1) == Tile{.ground = Ground::pond});
    CHECK(at(4, 1) == Tile{.plant = Plant::puffball});
    CHECK(at(12, 1) == Tile{.plant = Plant::daisy});
    CHECK(at(6, 4) == Tile{.plant = Plant::gourd});
    CHECK(at(6, 1) == Tile{.plant = Plant::snapdragon, .way = {1, 0}});
    CHECK(at(9, 1) == Tile{.plant = Plant::snapdragon, .way = {0, 1}});
    CHECK(at(9, 3) == Tile{.plant = Plant::snapdragon, .way = {-1, 0}});
    CHECK(at(6, 3) == Tile{.plant = Plant::snapdragon, .way = {0, -1}});
    CHECK(at(1, 3) == Tile{.pickup = Pickup::bomb});
    CHECK(at(2, 3) == Tile{.pickup = Pickup::reach});
    CHECK(at(3, 3) == Tile{.pickup = Pickup::time});
    CHECK(at(2, 4) == Tile{.creature = Creature::snail});
    CHECK(at(12, 4) == Tile{.creature = Creature::beetle});
    CHECK(at(11, 3) == Tile{.ground = Ground::pond, .creature = Creature::frog});
}
