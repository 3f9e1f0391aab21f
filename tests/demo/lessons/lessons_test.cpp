#include "demo/lessons/census.hpp"
#include "demo/lessons/race/steps.hpp"
#include "demo/lessons/stress/erasures.hpp"
#include "demo/visit.hpp"
#include "game/bomb/lawn.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>

using namespace demo;
using support::Visit;

TEST_CASE("the rate, the switches and the tabs can be clicked") {
    Visit visit{SceneId::race};
    visit.tap(SDL_SCANCODE_END);
    visit.click(1080, 693);
    CHECK(visit.caption().starts_with("7 of 7"));
    visit.click(960, 693);
    visit.click(790, 30);
    CHECK(visit.app.scene().loop().fps() == 60);
    visit.click(590, 30);
    for (const float x : {100.0F, 280.0F, 430.0F, 840.0F}) {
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
    game::Lawn lawn{rig.loop, 1};
    lawn.drop_bomb();
    Census census{rig.loop};
    const Census::Row before = census.rows().at(0);
    CHECK(before.count == 44);
    CHECK(before.change == 0);
    CHECK_THAT(std::string{lines_of(source_of("planting.cpp")).at(before.origin.line() - 1)},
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

TEST_CASE("O can show a call whose source is not embedded, as when a bomb waits in a pause") {
    Visit visit{SceneId::stress};
    visit.tap(SDL_SCANCODE_LEFT, 4);
    visit.tap({SDL_SCANCODE_P, SDL_SCANCODE_SPACE});
    visit.wait(1);
    visit.tap(SDL_SCANCODE_O);
    CHECK_NOTHROW(visit.picture());
}

TEST_CASE("a step's text stays through a pause, a stop and either panel") {
    Visit visit{GENERATE(SceneId::race, SceneId::bomb)};
    visit.tap(SDL_SCANCODE_RETURN);
    const std::string text = visit.caption();
    for (const SDL_Scancode key :
         {SDL_SCANCODE_P, SDL_SCANCODE_D, SDL_SCANCODE_O, SDL_SCANCODE_S}) {
        visit.tap(key);
        CHECK(visit.caption() == text);
    }
}

TEST_CASE("a panel hides the whole of a step's code") {
    const auto [scene, steps] =
        GENERATE(table<SceneId, int>({{SceneId::race, 7}, {SceneId::bomb, 4}}));
    const SDL_Scancode panel = GENERATE(SDL_SCANCODE_D, SDL_SCANCODE_O);
    Visit visit{scene};
    const auto comment_pixels = [&] { // Nothing else in the lower half is as green as a comment.
        return std::ranges::count_if(visit.picture(420, 666), [](std::uint32_t pixel) {
            return (pixel >> 8 & 255) > (pixel >> 16 & 255) + 30 &&
                   (pixel >> 8 & 255) > (pixel & 255) + 30;
        });
    };
    for (int step = 0; step < steps; ++step, visit.tap(SDL_SCANCODE_RETURN)) {
        CAPTURE(step, panel);
        if (scene == SceneId::race && (step == 2 || step == 5)) {
            continue; // These have the timeline, and no code.
        }
        REQUIRE(comment_pixels() > 0);
        visit.tap(panel);
        CHECK(comment_pixels() == 0);
    }
}

namespace {

constexpr std::string_view two_functions = "  void a() {\n    if (x) { y; }\n  }\n  void b() {}\n";

template <char Name>
concept CanBeCut = requires {
    typename std::array<
        char, cut(two_functions, std::string_view{std::array{Name, '('}.data(), 2}).size()>;
};

} // namespace

TEST_CASE("a function is cut out whole, and one that is missing does not compile") {
    CHECK(cut(two_functions, "a(") == "  void a() {\n    if (x) { y; }\n  }\n");
    CHECK(CanBeCut<'b'>);
    CHECK_FALSE(CanBeCut<'c'>);
}

TEST_CASE("each part of a listing that is to be lit is there, outside a comment") {
    for (int step = 0; step < 7; ++step) {
        for (const Listing& listing : plan_of(static_cast<RaceStep>(step)).code) {
            for (const std::string_view lit : listing.lit) {
                CAPTURE(lit);
                CHECK(std::ranges::any_of(lines_of(listing.code), [&](std::string_view line) {
                    return line.find(lit) < line.find("//");
                }));
            }
        }
    }
}
