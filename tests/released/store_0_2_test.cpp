// The data folder that release 0.2 left must open whole. Its replays also freeze rules 2.

#include "demo/fuse/store/store.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

#include <filesystem>
#include <string>
#include <vector>

using game::fuse::Bests;

namespace {

struct FolderOf02 : support::Folder {
    FolderOf02() {
        std::filesystem::copy(UPDATER_RELEASED "/0.2/data", path(),
                              std::filesystem::copy_options::recursive);
    }

    demo::Store open() const {
        return {path(), [](const std::string& problem) { FAIL_CHECK(problem); }};
    }
};

} // namespace

TEST_CASE("the progress of release 0.2 opens whole, and each best round still plays") {
    const Bests gardens{{"beacons", {3, 855}},          {"beetle-maze", {3, 279}},
                        {"dragon-pond", {3, 940}},      {"fireworks", {3, 12'300}},
                        {"first-light", {3, 1920}},     {"late-bloomers", {3, 2044}},
                        {"moon-harvest", {3, 374}},     {"patchwork", {3, 3566}},
                        {"snail-supper", {3, 799}},     {"special-delivery", {3, 837}},
                        {"stepping-stones", {3, 2898}}, {"two-halves", {3, 1377}}};
    const FolderOf02 folder;
    demo::Store store = folder.open();
    CHECK(store.progress().gardens == gardens);
    CHECK(store.progress().dailies == Bests{{"2026-12-25", {3, 1305}}});
    CHECK(store.best_score() == 334);

    for (const auto& garden : gardens) {
        CAPTURE(garden.first);
        const auto round = store.round_in({garden.first});
        REQUIRE(round);
        CHECK(round->replay.stars == 3);
        CHECK(round->replay.score == garden.second.score);
    }
    const auto daily = store.round_in({"2026-12-25", true});
    REQUIRE(daily);
    CHECK(daily->replay.hash == 0x866002ec8ec19890);
    CHECK(daily->date == "2026-12-25");
}

TEST_CASE("the options and controls of release 0.2 open whole") {
    using Names = std::vector<std::string>;
    const FolderOf02 folder;
    const game::fuse::Preferences preferences = folder.open().preferences();
    CHECK_FALSE(preferences.mute);
    CHECK(preferences.calm);
    CHECK(preferences.volume == 70);
    CHECK(preferences.speed == 90);
    CHECK(preferences.keys.size() == 9);
    CHECK(preferences.keys.at("bomb") == Names{"E"});
    CHECK(preferences.keys.at("slow") == Names{"Tab", "Right Shift"});
    CHECK(preferences.pad.size() == 9);
    CHECK(preferences.pad.at("left") == Names{"leftx-", "dpleft"});
}

TEST_CASE("the two files of preferences of release 0.2 become one, and nothing is lost") {
    const FolderOf02 folder;
    game::fuse::Preferences preferences = folder.open().preferences();
    preferences.volume = 60;
    folder.open().set_preferences(preferences);
    CHECK_FALSE(std::filesystem::exists(folder.path() / "options.txt"));
    CHECK(folder.open().preferences() == preferences);
}

TEST_CASE("the replays of release 0.2 give all its progress, without the file of progress") {
    const FolderOf02 folder;
    const game::fuse::Progress whole = folder.open().progress();
    std::filesystem::remove(folder.path() / "progress.txt");
    CHECK(folder.open().progress() == whole);
}
