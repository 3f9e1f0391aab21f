#include "demo/visit.hpp"
#include "game/race/camera.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>

using namespace demo;
using support::Visit;

TEST_CASE("a runner's place on screen agrees with its label through ten minutes of each load") {
    Load load;
    for (int presses = GENERATE(0, 1, 2, 3); presses > 0; --presses) {
        load.cycle();
    }
    support::Rig rig{30, {.smoothing = true}};
    const game::Race race{rig.loop};
    const game::Camera camera{race, 1000};
    int disagreements = 0;
    int out_of_sight = 0;
    while (rig.loop.elapsed() < 10min) {
        const updater::TimePoint vsync = rig.now + 16'666'667ns;
        rig.jump(std::max(load.next(vsync), vsync) - rig.now);
        for (const game::Race::Lane lane : game::Race::lanes) {
            // The label counts whole frames, and a runner is anywhere within its last step.
            const auto lead = static_cast<double>(race.lead(lane));
            const auto [x, in_view] = camera.find(lane);
            const double by_label = std::clamp(500 + 10 * lead, 0.0, 1000.0);
            const bool wrong_side = lead * (x - 500) < 0;
            disagreements += wrong_side || std::abs(x - by_label) > 16 ? 1 : 0;
            out_of_sight += in_view ? 0 : 1;
        }
    }
    CAPTURE(load.name());
    CHECK(disagreements == 0);
    CHECK(out_of_sight > 0);
}

TEST_CASE("a change of load lines the runners up, and the frame count goes on") {
    Visit visit{SceneId::race};
    visit.wait(600);
    REQUIRE_THAT(visit.app.report(), !ContainsSubstring("per_refresh_lead=0"));
    visit.tap(SDL_SCANCODE_L);
    visit.wait(1);
    CHECK_THAT(visit.app.report(),
               ContainsSubstring("updater_lead=0 timer_lead=0 per_refresh_lead=0"));
    CHECK(visit.app.scene().loop().frame() >= 300);
}

TEST_CASE("Race brings in each word at its own step, and can go back or skip") {
    Visit visit{SceneId::race};
    const std::vector<std::string> words{"fps",           "timer", "refresh", "due",
                                         "interpolation", "four",  "method"};
    std::string said;
    for (const std::string& word : words) {
        CHECK_THAT(said, !ContainsSubstring(word));
        CHECK_THAT(visit.caption(), ContainsSubstring(word));
        said += visit.caption();
        visit.wait(60);
        CHECK_NOTHROW(visit.picture()); // It throws if the step's code is no longer in the source.
        visit.tap(SDL_SCANCODE_RETURN);
    }
    CHECK(visit.app.title() == "Updater - Bomb - 30 fps");
    visit.tap(SDL_SCANCODE_TAB, 3);
    CHECK(visit.caption().starts_with("7 of 7"));
    visit.tap(SDL_SCANCODE_LEFT, 9);
    CHECK(visit.caption().starts_with("1 of 7"));
    visit.tap(SDL_SCANCODE_END);
    CHECK(visit.caption().starts_with("6 of 7"));
}

TEST_CASE("Race's caption follows what has been done, and agrees with the picture") {
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_4);
    CHECK_THAT(visit.caption(), ContainsSubstring("600 px a second"));
    visit.tap(SDL_SCANCODE_RETURN);
    visit.wait(1);
    CHECK_THAT(visit.caption(), ContainsSubstring("Press L") && !ContainsSubstring("behind"));
    visit.now += 200ms;
    visit.wait(1);
    CHECK_THAT(visit.caption(), ContainsSubstring("has fallen behind"));
    visit.tap(SDL_SCANCODE_RETURN, 3);
    CHECK(visit.app.scene().loop().fps() == 10);
    visit.tap(SDL_SCANCODE_I);
    CHECK_THAT(visit.caption(), ContainsSubstring("Without interpolation"));
    visit.tap(SDL_SCANCODE_P);
    CHECK_THAT(visit.caption(), !ContainsSubstring("footprint"));
    visit.tap(SDL_SCANCODE_S);
    CHECK_THAT(visit.caption(), ContainsSubstring("Press S"));
}

TEST_CASE("the loop's keys work at every step of Race") {
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_RETURN, GENERATE(range(0, 7)));
    visit.tap({SDL_SCANCODE_5, SDL_SCANCODE_UP, SDL_SCANCODE_M, SDL_SCANCODE_PERIOD});
    CHECK(visit.app.title() == "Updater - Race - 121 fps - paused");
    CHECK_FALSE(visit.app.scene().loop().smoothing());
    CHECK(visit.app.scene().loop().frame() == 1);
}

TEST_CASE("the race begins once a slow new window is really showing") {
    Visit visit{SceneId::race};
    for (int present = 0; present < 2; ++present) {
        visit.wait(1);
        visit.now += 350ms;
    }
    visit.wait(60);
    CHECK_THAT(visit.app.report(), ContainsSubstring("updater_lead=0 "));
}
