#include "demo/visit.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

using namespace demo;
using support::Visit;

TEST_CASE("keys set the rate and the time scale, and stop at their limits") {
    Visit visit{SceneId::race};
    CHECK(visit.app.title() == "Updater - Race - 30 fps");
    visit.tap(SDL_SCANCODE_6);
    visit.tap(SDL_SCANCODE_UP);
    CHECK(visit.app.scene().loop().fps() == 145);
    visit.tap(SDL_SCANCODE_UP, 1000);
    CHECK(visit.app.scene().loop().fps() == 1000);
    visit.tap(SDL_SCANCODE_DOWN, 1100);
    CHECK(visit.app.scene().loop().fps() == 1);
    visit.tap(SDL_SCANCODE_RIGHTBRACKET, 10);
    CHECK(visit.app.scene().loop().time_scale() == 64);
    visit.tap(SDL_SCANCODE_LEFTBRACKET, 20);
    visit.tap(SDL_SCANCODE_RIGHTBRACKET, 6);
    CHECK(visit.app.scene().loop().time_scale() == 1);
}

TEST_CASE("the pause key toggles once while it repeats, and focus does not undo it") {
    Visit visit{SceneId::race};
    visit.key(SDL_SCANCODE_P, true);
    visit.key(SDL_SCANCODE_P, true, true);
    visit.tell_of(SDL_WINDOWEVENT_FOCUS_LOST);
    visit.tell_of(SDL_WINDOWEVENT_FOCUS_GAINED);
    CHECK(visit.app.title() == "Updater - Race - 30 fps - paused");
}

TEST_CASE("paused with interpolation on, the picture holds still until a step") {
    Visit visit{GENERATE(SceneId::race, SceneId::bomb)};
    visit.wait(131);
    visit.tap(SDL_SCANCODE_P);
    const auto paused = visit.picture(0, 480);
    visit.wait(7);
    CHECK((visit.picture(0, 480) == paused));
    visit.tap(SDL_SCANCODE_PERIOD);
    CHECK((visit.picture(0, 480) != paused));
}

TEST_CASE("Tab goes round the scenes, and each lesson keeps the chosen rate") {
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_2);
    for (const char* title : {"Bomb - 24", "Stress - 24", "Fuse - 60", "Race - 24"}) {
        visit.tap(SDL_SCANCODE_TAB);
        visit.wait(3);
        CHECK_THAT(visit.app.title(), ContainsSubstring(title));
    }
}

TEST_CASE("a round of the scenes leaves no memory behind") {
    Visit visit{SceneId::race};
    const auto bytes_after_a_round = [&] {
        for (int scene = 0; scene < 4; ++scene) {
            visit.tap(SDL_SCANCODE_TAB);
            visit.wait(3);
        }
        return static_cast<double>(support::allocations().live_bytes);
    };
    const double settled = bytes_after_a_round();
    // The margin is for malloc, which rounds a block up differently from one time to the next.
    CHECK(bytes_after_a_round() == Approx(settled).margin(512));
}

TEST_CASE("the lessons' switches stay in the lessons, and are there again after Fuse") {
    Visit visit{SceneId::race};
    visit.tap({SDL_SCANCODE_M, SDL_SCANCODE_L});
    const auto pause_after_a_picture = [&] {
        visit.app.scene().next_refresh(visit.now);
        return visit.app.scene().next_refresh(visit.now) - visit.now;
    };
    visit.tap(SDL_SCANCODE_TAB, 3);
    REQUIRE(visit.screen() == "title");
    CHECK(visit.app.scene().loop().smoothing());
    CHECK(pause_after_a_picture() == 0ms);
    visit.tap(SDL_SCANCODE_TAB);
    CHECK_FALSE(visit.app.scene().loop().smoothing());
    CHECK(pause_after_a_picture() >= 40ms);
}

TEST_CASE("with jitter the HUD counts hiccups, until smoothing is on") {
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_4);
    game::Random random{1};
    const auto hiccups_in_ten_seconds = [&] {
        visit.tap(SDL_SCANCODE_M);
        const std::int64_t before = visit.app.stage().meter.hiccups();
        for (int refresh = 0; refresh < 600; ++refresh) {
            visit.now += 16'666'667ns;
            visit.app.refresh(visit.now + (refresh == 0 ? 500us : random.below(1000) * 1us));
        }
        return visit.app.stage().meter.hiccups() - before;
    };
    CHECK(hiccups_in_ten_seconds() > 50);
    hiccups_in_ten_seconds();
    const std::int64_t settled = visit.app.stage().meter.hiccups();
    visit.wait(600);
    CHECK(settled < 20);
    CHECK(visit.app.stage().meter.hiccups() == settled);
}

TEST_CASE("keys at random upset no scene") {
    Visit visit{GENERATE(SceneId::race, SceneId::bomb, SceneId::fuse)};
    game::Random random{1};
    for (int i = 0; i < 1500; ++i) {
        const auto code =
            static_cast<SDL_Scancode>(random.between(SDL_SCANCODE_A, SDL_SCANCODE_UP));
        if (code != SDL_SCANCODE_TAB) {
            visit.key(code, random.below(3) != 0);
        }
        visit.app.point({real(random.below(1280)), real(random.below(720))}, i % 20 == 0);
        visit.wait(1);
        if (i % 100 == 0) {
            REQUIRE_NOTHROW(visit.picture());
        }
    }
}
