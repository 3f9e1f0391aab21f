// No win and no preference is lost, whatever goes wrong with the data folder.

#include "demo/fuse/store/shelf.hpp"
#include "demo/visit.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"
#include "support/texts.hpp"

#include <algorithm>
#include <filesystem>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace fs = std::filesystem;
using demo::Store;
using support::Shelf;
using support::Visit;
using support::won_round;
using namespace game::fuse;
using namespace support::menu_keys;

namespace {

/// Goes from the title to the options.
void open_options(Visit& visit) {
    visit.tap(up, 2);
    visit.tap(enter);
    REQUIRE(visit.screen() == "options");
}

} // namespace

TEST_CASE("the replays prove the progress that a lost or damaged file cannot") {
    Shelf shelf;
    shelf.open().add_round({"pond"}, won_round(3, 3));
    shelf.open().add_round({"2026-12-25", true}, won_round(1, 4));
    const std::string text = GENERATE("", "fuse-progress 1\n", "fuse-progress 1\ngarden ?\nend\n");
    text.empty() ? void(fs::remove(shelf.path() / "progress.txt"))
                 : shelf.write("progress.txt", text);

    Store store = shelf.open();
    CHECK(store.progress() == Progress{{{"pond", {3, won_round(3, 3).score}}},
                                       {{"2026-12-25", {1, won_round(1, 4).score}}}});
    store.add_round({"hedge"}, won_round(2, 3));
    CHECK(best_of(shelf.open().progress().gardens, "hedge").stars == 2);
    CHECK(store.unsaved().empty());
}

TEST_CASE("a high score that no replay proves is unsaved until the file of progress is mended") {
    Shelf shelf;
    shelf.write("progress.txt", "fuse-progress 1\ndaily 2020-01-01 2 50\n");
    Store store = shelf.open();
    CHECK(best_of(store.progress().dailies, "2020-01-01") == Best{2, 50});
    store.add_round({"pond"}, won_round(1, 5));
    store.add_round({"pond"}, won_round(2, 3));
    store.dismiss_problem();
    CHECK_THAT(store.notice(),
               ContainsSubstring("Not saved yet") && ContainsSubstring("progress.txt"));
    fs::remove(shelf.path() / "progress.txt");
    store.save_again();
    CHECK(store.notice().empty());
    CHECK(shelf.open().progress() == store.progress());
}

TEST_CASE("a replay that does not play to what it states proves nothing") {
    Shelf shelf;
    fs::create_directory(shelf.path() / "gardens");
    shelf.write("gardens/pond.replay",
                support::replaced(to_text(won_round(1, 3)), "stars 1", "stars 3"));
    shelf.write("gardens/my best.replay", to_text(won_round(1, 3)));
    CHECK(shelf.open().progress() == Progress{});
    CHECK_THAT(shelf.problems, ContainsSubstring("pond.replay: it is damaged"));
}

TEST_CASE("what could not be saved is saved with the next change of any kind") {
    Shelf shelf;
    shelf.write("data", "A file stands where the folder belongs.");
    Store store = shelf.open("data");
    const Replay round = support::bot_round(support::Skill::random, 1);
    store.add(round);
    store.add_round({"pond"}, won_round(2, 3));
    store.add_round({"pond"}, won_round(1, 5));
    store.set_preferences({.mute = true});
    fs::remove(shelf.path() / "data");
    store.add_round({"hedge"}, won_round(1, 3));

    Store later = shelf.open("data");
    CHECK(later.best_score() == round.score);
    CHECK(best_of(later.progress().gardens, "pond") == Best{2, won_round(1, 5).score});
    CHECK(later.round_in({"pond"}));
    CHECK(later.preferences().mute);
}

#ifndef _WIN32
TEST_CASE("each win in a read-only folder is reported with its cause") {
    Shelf shelf;
    Store store = shelf.open();
    fs::permissions(shelf.path(), fs::perms{0555});
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 65534 : user) == 0); // Root may write anywhere.
    for (const char* garden : {"pond", "hedge"}) {
        shelf.problems.clear();
        store.add_round({garden}, won_round(1, 3));
        CHECK_THAT(shelf.problems,
                   ContainsSubstring("Permission denied") && !ContainsSubstring("No such"));
    }
    REQUIRE(seteuid(user) == 0);
    fs::permissions(shelf.path(), fs::perms::owner_all);
}
#endif

TEST_CASE("a failed save stays on show, outlasts a change of scene, and is made good on quitting") {
    Shelf shelf;
    Visit visit{shelf};
    fs::create_directory(shelf.path() / "settings.txt");
    open_options(visit);
    visit.tap({left, escape, SDL_SCANCODE_TAB});
    REQUIRE_THAT(visit.app.title(), ContainsSubstring("Race"));
    CHECK_THAT(visit.app.title(), ContainsSubstring("not saved"));
    fs::remove(shelf.path() / "settings.txt");
    visit.app.close();
    CHECK(shelf.open().preferences().volume == 90);
}

TEST_CASE("settings are read as people type them, and a key that is not known is kept") {
    Shelf shelf;
    shelf.write(
        "settings.txt",
        "fuse-settings 1\nVolume 80%\nmute On\nspeed 50 %\ntheme Dark Green\nKey Bomb B\nend\n");
    Store store = shelf.open();
    Preferences preferences = store.preferences();
    preferences.calm = true;
    store.set_preferences(preferences);
    CHECK(shelf.read("settings.txt") == "fuse-settings 2\nmute on\ncalm on\nvolume 80\nspeed "
                                        "50\nkey bomb B\ntheme Dark Green\nend\n");
}
