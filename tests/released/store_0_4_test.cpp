// The data folder that release 0.4 left must open whole.

#include "demo/fuse/store/store.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

#include <filesystem>
#include <string>

TEST_CASE("the settings of release 0.4 open whole, and its round of Score attack has its date") {
    const support::Folder folder;
    std::filesystem::copy(UPDATER_RELEASED "/0.4", folder.path());
    const demo::Store store{folder.path(), [](const std::string& problem) { FAIL_CHECK(problem); }};
    CHECK(store.preferences() ==
          game::fuse::Preferences{.calm = true, .volume = 80, .keys = {{"bomb", {"B"}}}});
    REQUIRE(store.best().size() == 1);
    CHECK(store.best()[0].replay.hash == 0x170306dbad23238a);
    CHECK(store.best()[0].replay.date == std::chrono::year{2026} / 12 / 31);
}
