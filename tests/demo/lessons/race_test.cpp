#include "demo/lessons/race/steps.hpp"
#include "demo/visit.hpp"
#include "support/catch.hpp"

using namespace demo;
using support::Visit;

namespace {

/// Waits as a window does, whose next refresh comes only when the lesson's load allows.
void wait_under_load(Visit& visit, int refreshes) {
    while (refreshes-- > 0) {
        visit.now = std::max(visit.app.scene().next_refresh(visit.now), visit.now + 16'666'667ns);
        visit.app.refresh(visit.now);
    }
}

int timer_lead(Visit& visit) {
    const std::string report = visit.app.report();
    return std::stoi(report.substr(report.find("timer_lead=") + 11));
}

} // namespace

TEST_CASE("a runner stays in the picture, on its side of the flag, and further off as it gains") {
    CHECK(offset_from_flag(0) == 0);
    CHECK(offset_from_flag(1) == Approx(10).margin(0.1));
    for (int frames = 1; frames <= 3000; ++frames) {
        REQUIRE(offset_from_flag(frames) > offset_from_flag(frames - 1));
        REQUIRE(offset_from_flag(-frames) == -offset_from_flag(frames));
    }
    CHECK(offset_from_flag(1e9) < 502 - 32); // Those are half of the track, and of a runner.
}

TEST_CASE("Race asks who will keep up, and answers only once a busy machine has shown it") {
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_2); // At 24 fps, the timer loses frames even on an idle machine.
    wait_under_load(visit, 300);
    const int idle_lead = timer_lead(visit);
    REQUIRE(idle_lead < -10);
    CHECK_THAT(visit.caption(), ContainsSubstring("Press L") && !ContainsSubstring("lost"));
    visit.tap(SDL_SCANCODE_L);
    wait_under_load(visit, 2);
    CHECK(timer_lead(visit) <= idle_lead);
    CHECK_THAT(visit.caption(), ContainsSubstring("Who will") && !ContainsSubstring("Press L"));
    wait_under_load(visit, 50);
    CHECK_THAT(visit.caption(), ContainsSubstring("The timer has lost frames"));
}

TEST_CASE("what the timer has lost stays lost through every load, and until it is explained") {
    Visit visit{SceneId::race};
    int lead = 0;
    for (const SDL_Scancode key : {SDL_SCANCODE_L, SDL_SCANCODE_L, SDL_SCANCODE_L, SDL_SCANCODE_L,
                                   SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN}) {
        visit.tap(key);
        wait_under_load(visit, 1);
        CHECK(timer_lead(visit) <= lead + 1);
        wait_under_load(visit, 100);
        lead = timer_lead(visit);
        CHECK(lead < -10);
    }
}

TEST_CASE("Race brings in each word at its own step, and can go back or skip") {
    Visit visit{SceneId::race};
    std::string said;
    for (const char* word : {"fps", "refresh", "close-up", "simply", "bar", "four", "program"}) {
        CHECK_THAT(said, !ContainsSubstring(word));
        CHECK_THAT(visit.caption(), ContainsSubstring(word));
        said += visit.caption();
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

TEST_CASE("each of Race's later questions is answered after the reader has tried it") {
    const auto [steps, key, answer] = GENERATE(table<int, SDL_Scancode, std::string>({
        {2, SDL_SCANCODE_H, "gave up the rest"},
        {3, SDL_SCANCODE_L, "is the screen's"},
        {4, SDL_SCANCODE_I, "That is interpolation"},
    }));
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_RETURN, steps);
    wait_under_load(visit, 200);
    CHECK_THAT(visit.caption(), EndsWith("?") && !ContainsSubstring(answer));
    visit.tap(key);
    wait_under_load(visit, 2);
    CHECK_THAT(visit.caption(), ContainsSubstring(answer));
}

TEST_CASE("the step on interpolation shows whole functions, and the line that blends") {
    const std::vector<Listing>& listings = plan_of(RaceStep::interpolation).code;
    REQUIRE(listings.size() == 2);
    CHECK_THAT(std::string{listings[0].code}, ContainsSubstring("void run_frame() {"));
    CHECK_THAT(std::string{listings[1].code}, ContainsSubstring("(double alpha) const {") &&
                                                  ContainsSubstring("(x - old_x) * alpha;"));
}

TEST_CASE("each refresh in which a runner moved has a bar, which stands clear of the next") {
    Visit visit{SceneId::race};
    const auto bars = [&] {
        visit.picture(); // The race learns of the switch when it is drawn.
        visit.wait(120);
        std::string foot_of_upper_lane;
        for (const std::uint32_t pixel : visit.picture(256, 258)) {
            foot_of_upper_lane += (pixel & 255) > (pixel >> 16 & 255) + 80 ? '#' : ' ';
        }
        int count = 0;
        for (std::size_t at = 0; at < foot_of_upper_lane.size(); ++at) {
            count += foot_of_upper_lane.compare(at, 6, " #####") == 0 ? 1 : 0;
        }
        return count;
    };
    visit.tap(SDL_SCANCODE_RETURN, 4);
    CHECK(bars() == 10); // That is one second, at 10 fps on 60 Hz.
    visit.tap(SDL_SCANCODE_I);
    CHECK(bars() == 60);
}

TEST_CASE("the race of all four asks for no key whose setting is already made") {
    Visit visit{SceneId::race};
    visit.tap({SDL_SCANCODE_END, SDL_SCANCODE_M});
    CHECK_THAT(visit.caption(), ContainsSubstring("Press L"));
    visit.tap(SDL_SCANCODE_L, 3);
    CHECK_THAT(visit.caption(), ContainsSubstring("Press 4") && !ContainsSubstring("Press L"));
    visit.tap(SDL_SCANCODE_4);
    CHECK_THAT(visit.caption(), ContainsSubstring("press M") && !ContainsSubstring("Press 4"));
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
