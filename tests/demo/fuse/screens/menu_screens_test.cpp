#include "demo/fuse/store/store.hpp"
#include "demo/visit.hpp"
#include "support/catch.hpp"

#include <set>

using support::Folder;
using support::Visit;
using namespace support::menu_keys;

namespace {

game::fuse::Preferences saved_in(const Folder& data) {
    return demo::Store{data.path(), [](const std::string& problem) { FAIL(problem); }}
        .preferences();
}

} // namespace

TEST_CASE("Left and Right change options, which stop at their limits and are saved") {
    const Folder data;
    Visit visit{data};
    visit.tap({up, up, enter, right, left, left, left, right, down, right});
    CHECK(saved_in(data).volume == 80);
    CHECK(saved_in(data).mute);
}

TEST_CASE("menus remember their place") {
    const Folder data;
    Visit visit{data};
    visit.tap({up, up, enter, down, down, escape});
    REQUIRE(visit.screen() == "title");
    visit.tap({enter, enter});
    CHECK(saved_in(data).calm);
}

TEST_CASE("the mouse gets from Fuse's title back to a lesson") {
    const Folder data;
    Visit visit{data};
    visit.app.point({135, 30}, true);
    CHECK(visit.app.title() == "Updater - Bomb - 30 fps");
}

TEST_CASE("on the title Esc quits, and a pad's B and Start do not") {
    const Folder data;
    Visit visit{data};
    visit.pad({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_START});
    CHECK_FALSE(visit.app.done());
    visit.tap(escape);
    CHECK(visit.app.done());
}

TEST_CASE("a garden that is locked cannot be entered") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, right, enter});
    CHECK(visit.screen() == "map");
    CHECK_THAT(visit.status(), ContainsSubstring("locked"));
    visit.tap({left, enter});
    CHECK(visit.screen() == "intro");
}

TEST_CASE("the daily garden is that of today's date") {
    const Folder data;
    Visit visit{data};
    const std::string before = demo::today();
    visit.tap({down, down, enter});
    CHECK_THAT(visit.status(), ContainsSubstring("intro - daily-" + before) ||
                                   ContainsSubstring("intro - daily-" + demo::today()));
}

TEST_CASE("each page of the help and of the scores shows something else") {
    const Folder data;
    Visit visit{data};
    visit.tap({up, up, up, enter});
    REQUIRE(visit.screen() == "how to play");
    std::set<std::vector<std::uint32_t>> pictures{visit.picture()};
    visit.tap(enter);
    pictures.insert(visit.picture());

    visit.tap({escape, up, enter, enter});
    REQUIRE(visit.screen() == "scores"); // An empty place has no replay to go to.
    for (int page = 0; page < 3; ++page) {
        pictures.insert(visit.picture());
        visit.tap(right);
    }
    CHECK(pictures.size() == 5);
}

TEST_CASE("keys and clicks at random upset none of Fuse's screens") {
    constexpr std::array keys{enter,
                              enter,
                              escape,
                              up,
                              down,
                              down,
                              left,
                              right,
                              SDL_SCANCODE_SPACE,
                              SDL_SCANCODE_E,
                              SDL_SCANCODE_R,
                              SDL_SCANCODE_P,
                              SDL_SCANCODE_LSHIFT,
                              SDL_SCANCODE_DELETE};
    const Folder data;
    Visit visit{data};
    game::Random random{1};
    std::set<std::string> seen;
    for (int step = 0; step < 1500; ++step) {
        visit.key(keys.at(static_cast<std::size_t>(random.below(keys.size()))),
                  random.below(3) != 0);
        visit.app.point({demo::real(random.below(1280)), demo::real(random.between(60, 720))},
                        step % 20 == 0);
        visit.wait(1);
        if (seen.insert(visit.screen()).second || step % 200 == 0) {
            REQUIRE_NOTHROW(visit.picture());
        }
    }
    CHECK(seen.size() >= 6);
}
