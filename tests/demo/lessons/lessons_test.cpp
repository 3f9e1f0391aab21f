#include "demo/lessons/bomb/narration.hpp"
#include "demo/lessons/census.hpp"
#include "demo/lessons/source.hpp"
#include "demo/lessons/stress/erasures.hpp"
#include "demo/visit.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>

using namespace demo;
using support::Visit;

TEST_CASE("the rate, the switches and the tabs can be clicked") {
    Visit visit{SceneId::race};
    visit.click(200, 693);
    visit.click(790, 30);
    CHECK(visit.app.scene().loop().fps() == 60);
    visit.click(590, 30);
    for (const float x : {340.0F, 520.0F, 700.0F, 1080.0F}) {
        visit.click(x, 693);
    }
    CHECK_FALSE(visit.app.scene().loop().smoothing());
    CHECK(visit.app.scene().loop().paused());
    Visit by_keys{SceneId::race};
    by_keys.tap({SDL_SCANCODE_END, SDL_SCANCODE_2, SDL_SCANCODE_L, SDL_SCANCODE_M, SDL_SCANCODE_P,
                 SDL_SCANCODE_D});
    CHECK((visit.picture() == by_keys.picture()));
    visit.click(140, 30);
    CHECK(visit.app.title() == "Updater - Bomb - 24 fps");
}

TEST_CASE("D and F1 each change the page, and put it back") {
    Visit visit{GENERATE(SceneId::race, SceneId::bomb)};
    visit.wait(30);
    visit.tap(SDL_SCANCODE_P);
    const auto before = visit.picture(110, 666);
    for (const SDL_Scancode key : {SDL_SCANCODE_D, SDL_SCANCODE_F1}) {
        visit.tap(key);
        CHECK((visit.picture(110, 666) != before));
        visit.tap(key);
        CHECK((visit.picture(110, 666) == before));
    }
}

TEST_CASE("Esc closes the help, a panel and the slow motion in turn, and only then quits") {
    Visit visit{SceneId::bomb};
    visit.tap(SDL_SCANCODE_SPACE);
    visit.wait(130);
    visit.tap({SDL_SCANCODE_V, GENERATE(SDL_SCANCODE_D, SDL_SCANCODE_F1), SDL_SCANCODE_ESCAPE});
    CHECK_THAT(visit.status(), ContainsSubstring("call by call"));
    visit.tap(SDL_SCANCODE_ESCAPE);
    CHECK(visit.status().empty());
    visit.tap({SDL_SCANCODE_O, SDL_SCANCODE_ESCAPE});
    CHECK_FALSE(visit.app.done());
    visit.tap(SDL_SCANCODE_ESCAPE);
    CHECK(visit.app.done());
}

TEST_CASE("a paused lesson needs drawing once, and then only after a key") {
    Visit visit{SceneId::race};
    visit.picture();
    CHECK(visit.app.needs_drawing());
    visit.tap(SDL_SCANCODE_P);
    CHECK(visit.app.needs_drawing());
    visit.picture();
    visit.wait(5);
    visit.app.point({300, 300}, false);
    CHECK_FALSE(visit.app.needs_drawing());
    visit.tap(SDL_SCANCODE_PERIOD);
    CHECK(visit.app.needs_drawing());
}

TEST_CASE("a healthy start has no hiccups, and R forgets those of a stall") {
    Visit visit{SceneId::race};
    const Meter& meter = visit.app.stage().meter;
    visit.wait(1);
    visit.now += 70ms; // The first pictures are slow, while textures are made.
    visit.wait(300);
    CHECK(meter.hiccups() == 0);
    visit.now += 300ms;
    visit.wait(1);
    REQUIRE(std::ranges::any_of(meter.history(), &Meter::Refresh::hiccup));
    visit.tap(SDL_SCANCODE_R);
    CHECK(meter.hiccups() == 0);
    CHECK(meter.history().empty());
}

TEST_CASE("V freezes the garden and plays the blast to its end, and V again lets it go on") {
    Visit visit{SceneId::bomb};
    visit.tap(SDL_SCANCODE_V);
    CHECK(visit.app.title() == "Updater - Bomb - 30 fps");
    visit.wait(130);
    CHECK_THAT(visit.caption(), ContainsSubstring("removed 24") && ContainsSubstring("Press V"));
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

TEST_CASE("the slow motion tells of each harm, and tells the same story backwards") {
    Visit visit{SceneId::bomb};
    visit.wait(130);
    visit.tap(SDL_SCANCODE_V);
    visit.tap(SDL_SCANCODE_RIGHT, 2);
    CHECK_THAT(visit.caption(), ContainsSubstring("calls the bomb"));
    visit.tap(SDL_SCANCODE_LEFT, 100);
    CHECK_THAT(visit.caption(), ContainsSubstring("Frame 60 begins"));
    std::vector<std::string> story{visit.caption()};
    std::string whole;
    while (!story.back().starts_with("The frame is over")) {
        REQUIRE(story.size() < 200);
        visit.tap(SDL_SCANCODE_RIGHT);
        whole += story.emplace_back(visit.caption());
    }
    for (const char* words : {"calls the bomb", "passes over", "has skipped", "a second time",
                              "destroys the bomb's function"}) {
        CHECK_THAT(whole, ContainsSubstring(words));
    }
    for (; !story.empty(); story.pop_back()) {
        REQUIRE(visit.caption() == story.back());
        visit.tap(SDL_SCANCODE_LEFT);
    }
}

TEST_CASE("the edge of a list tells of what lies beyond it, and of a removal there") {
    support::Rig rig{30};
    const game::Lawn bomb{rig.loop, 1};
    rig.refresh(130);
    Playback playback{bomb.last_blast().value()};
    using List = game::bomb::ListKind;
    while (playback.view(List::updater).row.step != game::bomb::Row::Step::removed) {
        CHECK_FALSE(note_beyond(playback.view(List::updater), Edge::right).has_subject);
        playback.seek(playback.step() + 1);
    }
    const EdgeNote ahead = note_beyond(playback.view(List::updater), Edge::right);
    CHECK(ahead.has_subject);
    CHECK_THAT(ahead.words, ContainsSubstring("more: 1 marked"));
    playback.skip_to_end();
    CHECK_THAT(note_beyond(playback.view(List::stepping_back), Edge::left).words,
               ContainsSubstring("more: 6 ran twice"));
}

TEST_CASE("D leaves all three lists in view during the slow motion") {
    Visit visit{SceneId::bomb};
    visit.wait(130);
    visit.tap(SDL_SCANCODE_V);
    const auto lists = visit.picture(380, 666);
    visit.tap(SDL_SCANCODE_D);
    CHECK((visit.picture(380, 666) == lists));
}

TEST_CASE("U runs the garden on each list in turn, and the caption names the damage") {
    Visit visit{SceneId::bomb};
    const bool erasing = GENERATE(true, false);
    visit.tap(SDL_SCANCODE_U, erasing ? 1 : 2);
    CHECK_THAT(visit.caption(), ContainsSubstring(erasing ? "list 2" : "list 3"));
    visit.wait(130);
    CHECK_THAT(visit.caption(), ContainsSubstring(erasing ? "was skipped" : "ran twice"));
}

TEST_CASE("in Stress, I moves the particles, and a new count forgets the last bomb") {
    Visit visit{SceneId::stress};
    visit.tap(SDL_SCANCODE_LEFT, 3);
    visit.tap(SDL_SCANCODE_SPACE);
    visit.wait(42);
    visit.tap(SDL_SCANCODE_P);
    const auto between_frames = visit.picture(110, 550);
    visit.tap(SDL_SCANCODE_I);
    CHECK((visit.picture(110, 550) != between_frames));
    CHECK_THAT(visit.app.report(), !ContainsSubstring("removed=0 "));
    visit.tap(SDL_SCANCODE_LEFT);
    CHECK_THAT(visit.app.report(), ContainsSubstring("particles=1000 removed=0 "));
}

TEST_CASE("Stress reports only the erasures that it made, and the time that they took") {
    const auto start = std::chrono::steady_clock::now();
    const Erasures done = time_erasures(100'000, 50'000);
    CHECK(done.time <= std::chrono::steady_clock::now() - start);
    CHECK(done.count > 0);
    CHECK(done.count < 50'000);
}

TEST_CASE("the header says when the loop cannot keep up, and not after a mere change of rate") {
    Visit visit{SceneId::race};
    const auto& lesson = dynamic_cast<Lesson&>(visit.app.scene());
    visit.wait(70);
    visit.tap(SDL_SCANCODE_6);
    CHECK(lesson.shown_rate() == "144 fps");
    for (int refresh = 0; refresh < 3; ++refresh) {
        visit.app.refresh(visit.now += 1s); // Each makes up a quarter of its second.
    }
    CHECK(lesson.shown_rate() == "behind: 36 of 144 fps");
    visit.wait(70);
    CHECK(lesson.shown_rate() == "144 fps");
}

TEST_CASE("the census of Bomb has a row for the flowers, which the first blast lowers by 20") {
    support::Rig rig;
    const game::Lawn lawn{rig.loop, 1};
    Census census{rig.loop};
    const Census::Row before = census.rows().at(0);
    CHECK(before.count == 44);
    CHECK(before.change == 0);
    CHECK_THAT(std::string{lines_of_source("planting.cpp").at(before.origin.line() - 1)},
               ContainsSubstring("Role::flower"));

    rig.refresh(60);
    census.update(rig.loop);
    CHECK(census.rows().at(0).count == 24);
    CHECK(census.rows().at(0).change == -20);
}

TEST_CASE("O shows what is scheduled in every lesson, in the place of the details") {
    Visit visit{GENERATE(SceneId::race, SceneId::bomb, SceneId::stress)};
    visit.tap(SDL_SCANCODE_P);
    const auto plain = visit.picture();
    visit.tap({SDL_SCANCODE_D, SDL_SCANCODE_O});
    CHECK((visit.picture() != plain));
    visit.tap(SDL_SCANCODE_O);
    CHECK((visit.picture() == plain));
}

TEST_CASE("what is scheduled now is never shown beside a past frame") {
    Visit visit{SceneId::bomb};
    visit.wait(130);
    visit.tap({SDL_SCANCODE_O, SDL_SCANCODE_V});
    visit.wait(1);
    CHECK_THAT(visit.app.title(), ContainsSubstring("call by call"));
    visit.tap(SDL_SCANCODE_O);
    visit.wait(1);
    CHECK(visit.app.title() == "Updater - Bomb - 30 fps");
}

TEST_CASE("a passage of code is cut out with its block, and a missing one is an error") {
    const std::array<Passage, 1> step{{{"walker.hpp", "void step()"}}};
    const std::vector<std::string_view> lines = cut_out(step);
    REQUIRE(lines.size() == 3);
    CHECK(lines[1].starts_with("    x += 10;"));
    CHECK(lines[2] == "}");
    const std::array<Passage, 1> gone{{{"walker.hpp", "void fly()"}}};
    CHECK_THROWS_WITH(cut_out(gone), ContainsSubstring("void fly()"));
}

TEST_CASE("call by call lights another line of code when the bomb removes something") {
    Visit visit{SceneId::bomb};
    const auto code = [&] { // The code stands in the last quarter of the lists' rows.
        std::vector<std::uint32_t> pixels = visit.picture(380, 666);
        for (auto row = pixels.begin(); row != pixels.end(); row += 640) {
            std::fill_n(row, 480, 0);
        }
        return pixels;
    };
    visit.wait(130);
    visit.tap({SDL_SCANCODE_V, SDL_SCANCODE_RIGHT});
    const auto calling = code();
    visit.tap(SDL_SCANCODE_RIGHT);
    CHECK((code() == calling));
    visit.tap(SDL_SCANCODE_RIGHT);
    CHECK((code() != calling));
}
