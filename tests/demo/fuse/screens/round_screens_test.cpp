#include "demo/visit.hpp"
#include "support/catch.hpp"

using support::Folder;
using support::Visit;
using namespace support::menu_keys;

namespace {

/// Walks left with a bomb behind, and returns the state of the round.
std::string bomb_and_walk(Visit& visit) {
    visit.tap(SDL_SCANCODE_SPACE);
    visit.hold(SDL_SCANCODE_LEFT, 40);
    visit.wait(20);
    return visit.round();
}

} // namespace

TEST_CASE("a round stands still through a countdown of two seconds") {
    const Folder data;
    Visit visit{data};
    visit.tap({down, enter, enter});
    const std::string at_start = visit.round();
    visit.wait(118);
    CHECK(visit.screen() == "countdown");
    CHECK(visit.round() == at_start);
    visit.wait(5);
    CHECK(visit.screen() == "playing");
    CHECK(visit.round() != at_start);
}

TEST_CASE("in a round the lessons' keys are off, and P or a loss of focus pauses it") {
    const Folder data;
    Visit visit{data};
    visit.start_score_attack();
    visit.tap({SDL_SCANCODE_1, SDL_SCANCODE_PERIOD, SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_TAB});
    visit.wait(10);
    CHECK(visit.app.title() == "Updater - Fuse - 60 fps - playing - best 0");
    GENERATE(true, false) ? visit.tell_of(SDL_WINDOWEVENT_FOCUS_LOST) : visit.tap(SDL_SCANCODE_P);
    CHECK(visit.screen() == "paused");

    const auto picture = visit.picture();
    const std::string state = visit.round();
    visit.wait(30);
    CHECK(visit.round() == state);
    CHECK((visit.picture() != picture));
    visit.tap(SDL_SCANCODE_P);
    CHECK(visit.screen() == "playing");
}

TEST_CASE("a pause leaves the whole lawn as it was") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter, enter, enter});
    visit.wait(30);
    const auto playing = visit.picture(126, 664);
    visit.tap(SDL_SCANCODE_P);
    visit.wait(30);
    const auto paused = visit.picture(126, 664);
    std::size_t changed = 0;
    for (std::size_t pixel = 0; pixel < paused.size(); ++pixel) {
        changed += paused[pixel] != playing[pixel] ? 1U : 0U;
    }
    CHECK(changed < paused.size() / 100); // The plants may have swayed.
}

TEST_CASE("the menu of a pause lies under the garden, and takes keys, a pad and the mouse") {
    const Folder data;
    Visit visit{data};
    visit.start_score_attack();
    visit.tap({escape, right, right, enter});
    CHECK(visit.screen() == "options");
    visit.pad({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A});
    CHECK(visit.screen() == "countdown");
    visit.tap({enter, escape});
    visit.click(100, 690); // So soon, it is the second half of a double click on "pause".
    visit.wait(60);
    visit.click(640, 400);
    CHECK(visit.screen() == "paused");
    visit.click(100, 690);
    CHECK(visit.screen() == "playing");
}

TEST_CASE("a gamepad plays the same round as the keys, though a second pad lies idle") {
    const Folder data;
    const std::string with_keys = [&] {
        Visit visit{data};
        visit.start_score_attack();
        return bomb_and_walk(visit);
    }();

    Visit visit{data};
    visit.pad({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
               SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
    visit.lean(0, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    visit.wait(20);
    visit.lean(1, SDL_CONTROLLER_AXIS_LEFTX, 600);
    visit.wait(20);
    visit.lean(0, SDL_CONTROLLER_AXIS_LEFTX, 0);
    visit.wait(20);
    visit.pad({SDL_CONTROLLER_BUTTON_START});
    CHECK(visit.screen() == "paused");
    CHECK(visit.round() == with_keys);
}

TEST_CASE("a key that is released during a pause is up afterwards, and presses in it do nothing") {
    const Folder data;
    const auto walk_and_stop = [&](bool with_pause) {
        Visit visit{data};
        visit.start_score_attack();
        visit.key(SDL_SCANCODE_D, true);
        visit.wait(10);
        if (with_pause) {
            visit.tap(SDL_SCANCODE_P);
            visit.wait(5);
            for (int move = 0; move < 2000; ++move) {
                visit.app.point({demo::real(move % 100), 300}, false);
            }
            visit.tap({SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_LSHIFT});
        }
        visit.key(SDL_SCANCODE_D, false);
        if (with_pause) {
            visit.tap(SDL_SCANCODE_SPACE);
            REQUIRE(visit.screen() == "playing");
        }
        return visit.states(30);
    };
    // Resuming may shift the frames by a refresh.
    CHECK(std::ranges::count(walk_and_stop(true), walk_and_stop(false).at(20)) == 1);
}

TEST_CASE("the press that starts a round drops no bomb in it") {
    const Folder data;
    const auto started_with = [&](SDL_Scancode code) {
        Visit visit{data};
        visit.tap({down, enter, enter});
        visit.hold(code, 20);
        REQUIRE(visit.screen() == "playing");
        return visit.round();
    };
    CHECK(started_with(SDL_SCANCODE_SPACE) == started_with(enter));
}

TEST_CASE("slips onto R do nothing, and holding it retries the same garden once") {
    const Folder data;
    Visit visit{data, {}}; // With no seed given, only a retry can bring the same garden again.
    visit.start_score_attack();
    const std::string with_the_first_pests = visit.states(420).back();
    for (int slip = 0; slip < 4; ++slip) {
        visit.hold(SDL_SCANCODE_R, 20);
        visit.wait(2);
    }
    CHECK(visit.screen() == "playing");

    visit.key(SDL_SCANCODE_R, true);
    visit.wait_for("countdown");
    visit.tap(enter);
    CHECK(std::ranges::count(visit.states(430), with_the_first_pests) == 1);
}

TEST_CASE("at half the game speed, a round takes twice as long to come to the same state") {
    const Folder data;
    const auto after = [&](int refreshes) {
        Visit visit{data};
        visit.start_score_attack();
        visit.wait(refreshes);
        return visit.round();
    };
    const std::string at_full_speed = after(41);
    {
        Visit visit{data};
        visit.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, enter, down, down, down});
        for (int step = 0; step < 5; ++step) {
            visit.tap(SDL_SCANCODE_LEFT);
        }
    }
    CHECK(after(81) == at_full_speed);
}

TEST_CASE("a key and a button that have been rebound still work after a restart") {
    const Folder data;
    std::string standard;
    {
        Visit visit{data};
        visit.start_score_attack();
        standard = bomb_and_walk(visit);
        visit.tap({SDL_SCANCODE_ESCAPE, down, down, enter, down, down, down, down, enter});
        REQUIRE(visit.screen() == "controls");
        visit.tap({down, down, down, down, enter, SDL_SCANCODE_J});
        visit.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, enter});
        visit.lean(0, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32'767);
    }
    const auto same_with = [&](const std::function<void(Visit&)>& drop) {
        Visit visit{data};
        visit.start_score_attack();
        drop(visit);
        visit.hold(SDL_SCANCODE_LEFT, 40);
        visit.wait(20);
        return visit.round() == standard;
    };
    CHECK(same_with([](Visit& visit) { visit.tap(SDL_SCANCODE_J); }));
    CHECK(same_with([](Visit& visit) { visit.lean(0, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32'767); }));
    CHECK_FALSE(same_with([](Visit& visit) { visit.tap(SDL_SCANCODE_SPACE); }));
}
