#include "demo/visit.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/formats/gardens.hpp"

using game::fuse::built_in_gardens;
using support::Folder;
using support::Visit;

namespace {

constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;
constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;

/// From the first garden's introduction, walks to the mark, drops a bomb and steps back.
void win_the_first_garden(Visit& visit) {
    visit.tap({enter, enter});
    visit.hold(SDL_SCANCODE_D, 120);
    visit.tap({SDL_SCANCODE_SPACE});
    visit.hold(SDL_SCANCODE_A, 60);
    visit.wait_for("results");
}

demo::Options playing_file(const Folder& folder, const std::string& name,
                           const game::fuse::Garden& garden) {
    folder.write(name, to_text(garden));
    demo::Options options;
    options.garden = folder.path() / name;
    return options;
}

} // namespace

TEST_CASE("winning a garden opens the next and no other, and its round can be watched later") {
    const Folder data;
    const std::string second = built_in_gardens().at(1).name;
    std::string won;
    {
        Visit visit{data};
        visit.tap({enter, enter});
        win_the_first_garden(visit);
        won = visit.round();
        CHECK_THAT(won, ContainsSubstring(" garden=first-light stars=3"));
        visit.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_R});
        CHECK(visit.screen() == "results");
        visit.tap({enter});
        CHECK(visit.status() == "intro - " + second);
    }
    Visit visit{data};
    visit.tap({enter});
    CHECK(visit.status() == "map - " + second + " - open");
    visit.tap({SDL_SCANCODE_RIGHT});
    CHECK_THAT(visit.status(), ContainsSubstring("locked"));

    visit.tap({escape, down, down, down, enter, SDL_SCANCODE_RIGHT});
    REQUIRE_NOTHROW(visit.picture());
    visit.tap({enter});
    visit.wait_for("results");
    CHECK(visit.round() == won);
}

TEST_CASE("a garden that is played from its replay among the scores still counts") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter});
    win_the_first_garden(visit);
    visit.tap({escape, escape, down, down, down, enter, SDL_SCANCODE_RIGHT, enter});
    REQUIRE(visit.screen() == "replay");
    visit.wait_for("results");
    visit.wait(30);
    visit.tap({SDL_SCANCODE_R, escape, SDL_SCANCODE_UP, enter});
    CHECK(visit.screen() == "map"); // Giving up a garden from a file leads to the title instead.
}

TEST_CASE("leaving the replay of a round comes back to that round's results") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter});
    win_the_first_garden(visit);
    const std::string won = visit.round();
    visit.wait(30);
    visit.tap({down, down, enter});
    visit.wait(5);
    REQUIRE(visit.screen() == "replay");
    visit.tap({escape});
    CHECK(visit.screen() == "results");
    CHECK(visit.round() == won);
}

TEST_CASE("losing a garden opens nothing, and Enter tries it again") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter, enter, enter});
    for (int bomb = 0; bomb < built_in_gardens().front().bombs; ++bomb) {
        visit.tap({SDL_SCANCODE_SPACE});
        visit.wait(160);
    }
    visit.wait_for("results");
    CHECK_THAT(visit.round(), ContainsSubstring("stars=0"));
    visit.tap({enter});
    CHECK(visit.status() == "countdown - first-light");
    visit.tap({escape, SDL_SCANCODE_UP, enter, SDL_SCANCODE_RIGHT});
    CHECK_THAT(visit.status(), ContainsSubstring("locked"));
}

TEST_CASE("after a wasted bomb, the hint names the key for a retry") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter, enter, enter, SDL_SCANCODE_SPACE});
    visit.wait(170);
    CHECK_THAT(visit.status(), ContainsSubstring("or hold R to retry"));
}

TEST_CASE("a player's own garden earns no progress, even under a built-in garden's name") {
    const Folder data;
    const Folder own;
    Visit visit{data, playing_file(own, "first-light.garden", built_in_gardens().front())};
    win_the_first_garden(visit);
    CHECK_THAT(visit.round(), ContainsSubstring("stars=3"));
    visit.tap({escape, down, enter, SDL_SCANCODE_RIGHT});
    CHECK_THAT(visit.status(), ContainsSubstring("locked"));
}

TEST_CASE("a mistake that is edited into a player's garden leaves the game at the title") {
    const Folder data;
    const Folder own;
    Visit visit{data, playing_file(own, "mine.garden", built_in_gardens().front())};
    CHECK(visit.status() == "intro - mine");
    own.write("mine.garden", "fuse-garden 1\nnonsense\n");
    visit.tap({escape, enter});
    CHECK(visit.screen() == "title");
    own.write("mine.garden", to_text(built_in_gardens().back()));
    visit.tap({enter});
    CHECK(visit.status() == "intro - mine");
}
