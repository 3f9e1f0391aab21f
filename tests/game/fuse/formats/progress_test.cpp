#include "game/fuse/formats/progress.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

#include <sstream>

using namespace game::fuse;

namespace {

Progress progress_from(const std::string& text) {
    std::istringstream stream{text};
    Progress progress;
    read_progress(stream, progress);
    return progress;
}

} // namespace

TEST_CASE("progress reads the same however it was saved") {
    const Progress progress{{{"pond", {3, 1200}}}, {{"2026-12-25", {0, 40}}}};
    const std::string clean = "fuse-progress 1\ngarden pond 3 1200\ndaily 2026-12-25 0 40\nend\n";
    CHECK(to_text(progress) == clean);
    for (const std::string& text : support::as_people_save(clean)) {
        CHECK(progress_from(text) == progress);
    }
}

TEST_CASE("merged progress has the better of each figure") {
    std::istringstream file{"fuse-progress 1\ngarden pond 1 900\ngarden night 2 7\nend\n"};
    Progress progress{.gardens = {{"pond", {3, 100}}, {"hedge", {1, 5}}}};
    read_progress(file, progress);
    CHECK(progress.gardens == Bests{{"pond", {3, 900}}, {"hedge", {1, 5}}, {"night", {2, 7}}});
    CHECK(best_of(progress.gardens, "finale") == Best{0, 0});
}

TEST_CASE("bad progress is refused, with the line and the cause") {
    const auto refused = [](const std::string& line, const std::string& cause) {
        CHECK_THROWS_WITH(progress_from("fuse-progress 1\n" + line + "\nend\n"),
                          ContainsSubstring("line 2") && ContainsSubstring(cause));
    };
    refused("garden pond 4 100", "from 0 to 3");
    refused("garden pond 3", "not a whole number");
    refused("garden pond 3 100 7", "not a whole number");
    refused("level pond 3 100", "'level'");
}
