// The data folder that release 0.1 left must open whole.

#include "demo/fuse/store/store.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/rounds.hpp"

#include <algorithm>
#include <filesystem>

namespace fs = std::filesystem;
using game::fuse::Preferences;

namespace {

struct FolderOf01 : support::Folder {
    FolderOf01() {
        for (const auto& entry : fs::directory_iterator{UPDATER_RELEASED "/0.1"}) {
            if (entry.path().extension() == ".replay" || entry.path().filename() == "options.txt") {
                fs::copy_file(entry.path(), path() / entry.path().filename());
            }
        }
    }

    demo::Store open() const {
        return {path(), [](const std::string& problem) { FAIL_CHECK(problem); }};
    }
};

} // namespace

TEST_CASE("the table and the options of release 0.1 open whole") {
    const FolderOf01 folder;
    const demo::Store store = folder.open();
    const std::vector scores{4794, 4494, 4336, 1245, 967, 894, 889, 752, 724};
    CHECK(std::ranges::equal(store.best(), scores, {},
                             [](const auto& round) { return round.replay.score; }));
    CHECK(store.preferences() == Preferences{.mute = true, .calm = true});
    CHECK(store.progress() == game::fuse::Progress{});
    CHECK(folder.file_count() == 10);
}

TEST_CASE("nothing that release 0.1 saved is lost when this version writes beside it") {
    const FolderOf01 folder;
    {
        demo::Store store = folder.open();
        CHECK(store.add(support::bot_round(support::Skill::random, 100)));
        store.add_round({"pond"}, support::won_round(3, 3));
        store.add_round({"2026-12-25", true}, support::won_round(1, 3));
        store.set_preferences({.mute = true, .calm = true, .volume = 50});
    }
    const FolderOf01 untouched;
    for (const auto& entry : fs::directory_iterator{untouched.path()}) {
        const std::string name = entry.path().filename().string();
        CHECK((name == "options.txt" || folder.read(name) == untouched.read(name)));
    }
    const demo::Store later = folder.open();
    CHECK(later.best().size() == 10);
    CHECK(later.preferences() == Preferences{.mute = true, .calm = true, .volume = 50});
}

TEST_CASE("the options of release 0.1 move into the settings when those are first saved") {
    const FolderOf01 folder;
    folder.open().set_preferences({.mute = true, .calm = true, .volume = 50});
    CHECK(folder.read("settings.txt") ==
          "fuse-settings 2\nmute on\ncalm on\nvolume 50\nspeed 100\nend\n");
    CHECK_FALSE(fs::exists(folder.path() / "options.txt"));
}
