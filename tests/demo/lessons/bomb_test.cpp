#include "demo/lessons/bomb/narration.hpp"
#include "demo/visit.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>

using namespace demo;
using support::Visit;

namespace {

/// Goes on by so many steps, drops a bomb, and waits until it has gone off.
void see_a_blast(Visit& visit, int steps) {
    visit.tap(SDL_SCANCODE_RETURN, steps);
    visit.tap(SDL_SCANCODE_SPACE);
    visit.wait(130);
}

} // namespace

TEST_CASE("no step of Bomb moves on, or drops a bomb, unasked, and the last leads to Stress") {
    Visit visit{SceneId::bomb};
    for (int step = 1; step <= 5; ++step) {
        const std::string text = visit.caption();
        CHECK(text.starts_with(std::to_string(step) + " of 5"));
        visit.wait(700);
        CHECK(visit.caption() == text);
        CHECK_THAT(visit.app.report(), !ContainsSubstring("killed"));
        visit.tap(SDL_SCANCODE_RETURN);
    }
    CHECK(visit.app.title() == "Updater - Stress - 30 fps");
}

TEST_CASE("each list's step runs the garden on that list, and tells the outcome after the blast") {
    const auto [steps, outcome, list] = GENERATE(table<int, std::string, std::string>({
        {1, "skipped 11", "list=2"},
        {2, "ran 13 survivors twice", "list=3"},
        {3, "ran each survivor once", "list=1"},
    }));
    Visit visit{SceneId::bomb};
    visit.tap(GENERATE(SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_U), steps);
    CHECK_THAT(visit.caption(), EndsWith("?"));
    see_a_blast(visit, 0);
    CHECK_THAT(visit.caption(), ContainsSubstring("removed 24") && ContainsSubstring(outcome));
    CHECK_THAT(visit.app.report(), EndsWith(list));
}

TEST_CASE("the step on mark and sweep says why even a careful erase is unsafe") {
    Visit visit{SceneId::bomb};
    visit.tap(SDL_SCANCODE_RETURN, 3);
    CHECK_THAT(visit.caption(), ContainsSubstring("destroys the bomb's function"));
}

TEST_CASE("at the last step, U and a click choose the list that the garden runs on") {
    Visit visit{SceneId::bomb};
    see_a_blast(visit, 4);
    visit.tap(SDL_SCANCODE_U);
    CHECK_THAT(visit.app.report(), EndsWith("list=2"));
    visit.click(100, 520);
    CHECK_THAT(visit.app.report(), EndsWith("list=3"));
    CHECK(visit.caption().starts_with("5 of 5"));
}

TEST_CASE("Bomb tells of no list by a number, since the digits set the rate") {
    Visit visit{SceneId::bomb};
    see_a_blast(visit, 4);
    visit.tap(SDL_SCANCODE_2);
    CHECK(visit.app.title() == "Updater - Bomb - 24 fps");
    CHECK_THAT(visit.app.report(), EndsWith("list=1"));

    std::string said = visit.caption();
    visit.tap(SDL_SCANCODE_V);
    for (int call = 0; call < 100; ++call) {
        visit.tap(SDL_SCANCODE_RIGHT);
        said += visit.caption();
    }
    CHECK_THAT(said, ContainsSubstring("The top list"));
    for (const std::string digit : {"1", "2", "3"}) {
        CHECK_THAT(said, !ContainsSubstring("ist " + digit) && !ContainsSubstring("ress " + digit));
    }
}

TEST_CASE("V freezes the garden and plays the blast to its end, and V again lets it go on") {
    Visit visit{SceneId::bomb};
    visit.tap(SDL_SCANCODE_V);
    CHECK(visit.app.title() == "Updater - Bomb - 30 fps");
    see_a_blast(visit, GENERATE(1, 4));
    CHECK_THAT(visit.caption(), ContainsSubstring("Press V"));
    visit.tap(SDL_SCANCODE_V);
    const std::int64_t frame = visit.app.scene().loop().frame();
    CHECK_THAT(visit.caption(), ContainsSubstring("Frame 60 is half done"));
    visit.wait(3600);
    CHECK_THAT(visit.caption(), ContainsSubstring("The frame is over"));
    CHECK(visit.app.scene().still());
    CHECK(visit.app.scene().loop().frame() == frame);
    visit.tap(SDL_SCANCODE_V);
    visit.wait(10);
    CHECK(visit.app.scene().loop().frame() > frame);
}

TEST_CASE("the slow motion tells of its own lists' harm, and tells the same story backwards") {
    const auto [steps, expected] = GENERATE(table<int, std::string>({
        {1, "slips past, has skipped"},
        {2, "a second time"},
        {3, "only marked, passes over"},
        {4, "has skipped, a second time, passes over"},
    }));
    Visit visit{SceneId::bomb};
    see_a_blast(visit, steps);
    visit.tap(SDL_SCANCODE_V);
    visit.tap(SDL_SCANCODE_RIGHT, 2);
    CHECK_THAT(visit.caption(), ContainsSubstring("calls the bomb"));
    visit.tap(SDL_SCANCODE_LEFT, 100);
    CHECK_THAT(visit.caption(), ContainsSubstring("Frame 60 begins"));
    std::vector<std::string> story{visit.caption()};
    std::string whole;
    while (story.back().find("The frame is over") == std::string::npos) {
        REQUIRE(story.size() < 200);
        visit.tap(SDL_SCANCODE_RIGHT);
        whole += story.emplace_back(visit.caption());
    }
    for (const char* words :
         {"slips past", "has skipped", "a second time", "only marked", "passes over"}) {
        CAPTURE(words);
        CHECK((whole.find(words) != whole.npos) == (expected.find(words) != expected.npos));
    }
    for (; !story.empty(); story.pop_back()) {
        REQUIRE(visit.caption() == story.back());
        visit.tap(SDL_SCANCODE_LEFT);
    }
}

TEST_CASE("the edge of a list tells of what lies beyond it, and of a removal there") {
    support::Rig rig{30};
    game::Lawn lawn{rig.loop, 1};
    lawn.drop_bomb();
    rig.refresh(130);
    using List = game::bomb::ListKind;
    Playback playback{lawn.last_blast().value(), {List::updater, List::stepping_back}};
    while (playback.view(List::updater).row.step != game::bomb::Row::Step::removed) {
        CHECK_FALSE(note_beyond(playback.view(List::updater), Edge::right).has_subject);
        playback.seek(playback.step() + 1);
    }
    const EdgeNote ahead = note_beyond(playback.view(List::updater), Edge::right);
    CHECK(ahead.has_subject);
    CHECK_THAT(ahead.words, ContainsSubstring("more: 1 marked"));
    playback.jump_to(playback.last_step());
    CHECK_THAT(note_beyond(playback.view(List::stepping_back), Edge::left).words,
               ContainsSubstring("more: 1 ran twice"));
}

TEST_CASE("D leaves all three lists in view during the slow motion") {
    Visit visit{SceneId::bomb};
    see_a_blast(visit, 4);
    visit.tap(SDL_SCANCODE_V);
    const auto lists = visit.picture(380, 666);
    visit.tap(SDL_SCANCODE_D);
    CHECK((visit.picture(380, 666) == lists));
}

TEST_CASE("what is scheduled now is never shown beside a past frame") {
    Visit visit{SceneId::bomb};
    see_a_blast(visit, 0);
    visit.tap({SDL_SCANCODE_O, SDL_SCANCODE_V});
    visit.wait(1);
    CHECK_THAT(visit.app.title(), ContainsSubstring("call by call"));
    visit.tap(SDL_SCANCODE_O);
    visit.wait(1);
    CHECK(visit.app.title() == "Updater - Bomb - 30 fps");
}

TEST_CASE("call by call lights a line of code, and another when the bomb removes something") {
    Visit visit{SceneId::bomb};
    see_a_blast(visit, GENERATE(1, 2, 3));
    const auto code = [&] { return visit.picture(476, 666); };
    const auto unlit = code();
    visit.tap({SDL_SCANCODE_V, SDL_SCANCODE_RIGHT});
    const auto calling = code();
    CHECK((calling != unlit));
    visit.tap(SDL_SCANCODE_RIGHT);
    CHECK((code() == calling));
    visit.tap(SDL_SCANCODE_RIGHT);
    CHECK((code() != calling && code() != unlit));
}
