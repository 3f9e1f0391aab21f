#include "game/fuse/daily.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/solver/search.hpp"
#include "support/catch.hpp"

#include <sstream>

using namespace game::fuse;

namespace {

Date day(int number) {
    return std::chrono::sys_days{std::chrono::year{2027} / 1 / 1} + std::chrono::days{number};
}

} // namespace

TEST_CASE("a date is read only if it is a real day, written in full") {
    CHECK(parse_date("2028-02-29") == std::chrono::year{2028} / 2 / 29);
    CHECK(date_text(day(0)) == "2027-01-01");
    for (const char* text : {"", "2027-02-29", "2027-1-1", "2027/01/01", "2027-01-01x",
                             "2027-257-01", "99999999999-01-01"}) {
        CHECK_FALSE(parse_date(text));
    }
}

TEST_CASE("the daily garden is the same on every machine, and differs from day to day") {
    const Garden garden = daily_garden(day(0));
    CHECK(garden.name == "daily-2027-01-01");
    CHECK(garden.goal.front().amount == 750);
    CHECK(garden.stars[0].amount == 1170);
    CHECK(garden.stars[1].amount == 1800);
    CHECK((garden.tiles != daily_garden(day(1)).tiles));
}

TEST_CASE("a year of daily gardens are valid files, with rising stars and no cell cut off",
          "[slow]") {
    for (int number = 0; number < 365; ++number) {
        const Garden garden = daily_garden(day(number));
        CAPTURE(garden.name);
        std::istringstream file{to_text(garden)};
        CHECK(read_garden(file, garden.name) == garden);
        CHECK(garden.goal.front().amount < garden.stars[0].amount);
        CHECK(garden.stars[0].amount < garden.stars[1].amount);
        std::size_t open = 0;
        for_each_cell([&](game::Point cell) {
            const Ground ground = garden.tiles[cell].ground;
            open += ground == Ground::lawn || ground == Ground::path ? 1 : 0;
        });
        CHECK(solver::Routes{garden}.cells().size() == open);
    }
}

TEST_CASE("a short search at a human pace wins each daily garden of a week", "[slow]") {
    for (int number = 0; number < 7; ++number) {
        const Garden garden = daily_garden(day(number));
        CAPTURE(garden.name);
        CHECK(solver::Search{garden, solver::human_pace, 1}.run(300).stars >= 1);
    }
}
