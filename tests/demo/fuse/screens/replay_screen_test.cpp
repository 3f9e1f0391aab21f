#include "demo/visit.hpp"
#include "support/catch.hpp"

using support::Folder;
using support::Visit;

namespace {

demo::Flags watching_the_example() {
    demo::Flags flags;
    flags.replay = UPDATER_EXAMPLE_REPLAY;
    return flags;
}

} // namespace

TEST_CASE("seeking in a replay, either way, comes to the state that playing it does") {
    const Folder data;
    Visit visit{data, watching_the_example()};
    const std::vector<std::string> played = visit.states(200);
    visit.tap({SDL_SCANCODE_P, SDL_SCANCODE_R, SDL_SCANCODE_RIGHT});
    const std::string three_seconds_in = visit.round();
    CHECK(std::ranges::find(played, three_seconds_in) - played.begin() == Approx(179).margin(2));
    visit.wait(10);
    CHECK(visit.round() == three_seconds_in);

    visit.tap(SDL_SCANCODE_RIGHT);
    CHECK(visit.round() != three_seconds_in);
    visit.tap(SDL_SCANCODE_LEFT);
    CHECK(visit.round() == three_seconds_in);
    visit.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT});
    CHECK(visit.round() == three_seconds_in);
    CHECK_THAT(visit.status(), ContainsSubstring("paused"));
}

TEST_CASE("a replay at four times the speed takes a quarter of the time") {
    const Folder data;
    const int at_normal_speed = Visit{data, watching_the_example()}.wait_for("results");
    Visit visit{data, watching_the_example()};
    visit.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    CHECK(4 * visit.wait_for("results") == Approx(at_normal_speed).epsilon(0.02));
}

TEST_CASE("a replay that is sought to its end gives its own score, and saves nothing") {
    const Folder data;
    Visit visit{data, watching_the_example()};
    visit.app.point({460, 692}, true);
    visit.wait_for("results");
    CHECK(visit.round() == " score=6103 hash=b9df4d3a892556ae");
    visit.tap(SDL_SCANCODE_ESCAPE);
    CHECK(visit.status() == "title - best 0");
}
