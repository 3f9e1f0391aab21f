#include "demo/fuse/screens/card.hpp"
#include "demo/fuse/store/challenge.hpp"
#include "demo/visit.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "support/catch.hpp"

using game::fuse::built_in_gardens;
using support::Folder;
using support::Visit;
using namespace support::menu_keys;

namespace {

/// From the first garden's introduction, walks to the mark, drops a bomb and steps back.
void win_the_first_garden(Visit& visit) {
    visit.tap({enter, enter});
    visit.hold(SDL_SCANCODE_D, 120);
    visit.tap(SDL_SCANCODE_SPACE);
    visit.hold(SDL_SCANCODE_A, 60);
    visit.wait_for("results");
}

/// Presses the keys of a recorded round, a refresh for each frame. Slow motion would upset that.
void play(Visit& visit, const game::fuse::Replay& round) {
    const std::map<std::string_view, SDL_Scancode> keys{
        {"left", SDL_SCANCODE_A},  {"right", SDL_SCANCODE_D},    {"up", SDL_SCANCODE_W},
        {"down", SDL_SCANCODE_S},  {"bomb", SDL_SCANCODE_SPACE}, {"slow", SDL_SCANCODE_UNKNOWN},
        {"bubble", SDL_SCANCODE_E}};
    std::int64_t now = 0;
    for (const auto& [frame, command] : round.input) {
        visit.wait(static_cast<int>(frame - std::exchange(now, frame)));
        visit.key(keys.at(game::fuse::button_names.at(static_cast<std::size_t>(command.button))),
                  command.pressed);
    }
}

demo::Flags playing_file(const Folder& folder, const std::string& name,
                         const game::fuse::Garden& garden) {
    folder.write(name, to_text(garden));
    demo::Flags flags;
    flags.garden = folder.path() / name;
    return flags;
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
        visit.tap(enter);
        CHECK(visit.status() == "intro - " + second);
    }
    Visit visit{data};
    visit.tap(enter);
    CHECK(visit.status() == "map - " + second + " - open");
    visit.tap(SDL_SCANCODE_RIGHT);
    CHECK_THAT(visit.status(), ContainsSubstring("locked"));

    visit.tap({escape, down, down, down, enter, SDL_SCANCODE_RIGHT});
    REQUIRE_NOTHROW(visit.picture());
    visit.tap(enter);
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
    // Giving up a garden from a file leads to the title instead.
    CHECK(visit.status() == "map - first-light - open");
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
    visit.tap(escape);
    CHECK(visit.screen() == "results");
    CHECK(visit.round() == won);
}

TEST_CASE("a round's own replay ends at its results, which still lead to the map") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter});
    win_the_first_garden(visit);
    visit.wait(30);
    visit.tap({down, down, enter});
    REQUIRE(visit.screen() == "replay");
    visit.wait_for("results");
    visit.tap(escape);
    CHECK(visit.status() == "map - stepping-stones - open");
}

TEST_CASE("however often a round is tried again, giving up leads to the map and then the title") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter, enter});
    for (int retry = 0; retry < 3; ++retry) {
        visit.tap({escape, SDL_SCANCODE_R});
        REQUIRE(visit.screen() == "countdown");
    }
    visit.tap({escape, down, down, enter});
    REQUIRE(visit.screen() == "options");
    visit.tap(escape);
    REQUIRE(visit.screen() == "paused");
    visit.tap({down, enter});
    CHECK(visit.screen() == "map");
    visit.tap(escape);
    CHECK(visit.screen() == "title");
}

TEST_CASE("losing a garden opens nothing, and Enter tries it again") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter, enter, enter});
    for (int bomb = 0; bomb < built_in_gardens().front().bombs; ++bomb) {
        visit.tap(SDL_SCANCODE_SPACE);
        visit.wait(160);
    }
    visit.wait_for("results");
    CHECK_THAT(visit.round(), ContainsSubstring("stars=0"));
    visit.tap(enter);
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

TEST_CASE("looking at a garden first holds its round until the player resumes") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter, down, enter});
    visit.wait(300);
    CHECK(visit.screen() == "paused");
    visit.tap(enter);
    CHECK(visit.screen() == "countdown");
}

TEST_CASE("a star goes out for good once its one chain or bomb is spent and beds are left") {
    using Limit = game::fuse::Condition::Kind;
    const Folder data;
    const Folder own;
    game::fuse::Garden garden = built_in_gardens().at(1);
    garden.stars = {{{Limit::chains, 3}, {GENERATE(Limit::chains, Limit::bombs), 1}}};
    Visit visit{data, playing_file(own, "mine.garden", garden)};
    const auto both_stars_look_alike = [&] {
        return visit.picture(28, 32).at(89) == visit.picture(56, 60).at(89);
    };
    visit.tap({enter, enter, SDL_SCANCODE_SPACE});
    visit.wait(200);
    CHECK(both_stars_look_alike());
    visit.wait(400);
    CHECK_FALSE(both_stars_look_alike());
    visit.tap(SDL_SCANCODE_SPACE);
    visit.wait(10);
    CHECK_FALSE(both_stars_look_alike());
}

TEST_CASE("clearing is told as a share, which cannot be taken for the size of a chain") {
    const game::fuse::Condition clear{game::fuse::Condition::Kind::clear};
    CHECK(demo::progress_text(clear, {0, 39}) == "0%");
    CHECK(demo::progress_text(clear, {299, 300}) == "99%");
    CHECK(demo::progress_text(clear, {0, 0, true}) == "100%");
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

TEST_CASE("a player's own garden is still on the title after a round of the scenes") {
    const Folder data;
    const Folder own;
    Visit visit{data, playing_file(own, "mine.garden", built_in_gardens().front())};
    visit.tap(escape);
    visit.tap(SDL_SCANCODE_TAB, 4);
    REQUIRE(visit.screen() == "title");
    visit.tap(enter);
    CHECK(visit.status() == "intro - mine");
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
    visit.tap(enter);
    CHECK(visit.status() == "intro - mine");
}

TEST_CASE("a pause that comes too late for the round leaves its results alone") {
    const Folder data;
    Visit visit{data};
    visit.tap({enter, enter});
    win_the_first_garden(visit);
    visit.wait(60);
    visit.tap(SDL_SCANCODE_P);
    CHECK(visit.screen() == "results");
}

TEST_CASE("a garden's hint cannot put control characters into the window's title") {
    const Folder data;
    const Folder own;
    game::fuse::Garden garden = built_in_gardens().front();
    garden.hints = {{.text = "a\u009Bb\x7Fz\xE9"}};
    Visit visit{data, playing_file(own, "mine.garden", garden)};
    visit.tap({enter, enter});
    CHECK_THAT(visit.app.title(), ContainsSubstring("a?b?z") && !ContainsSubstring("\xE9"));
}

TEST_CASE("a later garden keeps its hints back until the player has failed, or asks") {
    const Folder data;
    data.write("progress.txt", "fuse-progress 1\ngarden first-light 1 1\ngarden stepping-stones 1 "
                               "1\ngarden two-halves 1 1\nend\n");
    Visit visit{data};
    visit.tap({enter, enter, enter, enter});
    REQUIRE(visit.status() == "playing - dragon-pond");
    if (GENERATE(true, false)) {
        visit.tap({escape, down, down, down, enter});
    } else {
        visit.tap(SDL_SCANCODE_SPACE);
        visit.wait(10);
        visit.tap({escape, SDL_SCANCODE_R, enter});
    }
    CHECK_THAT(visit.status(), ContainsSubstring("playing - dragon-pond - Which snapdragons"));
}

TEST_CASE("winning the last garden leads to the finale, and that to the map") {
    const Folder data;
    std::string progress = "fuse-progress 1\n";
    for (std::size_t index = 0; index + 1 < built_in_gardens().size(); ++index) {
        progress += "garden " + built_in_gardens()[index].name + " 1 1\n";
    }
    data.write("progress.txt", progress + "end\n");
    Visit visit{data};
    visit.tap({enter, enter, enter, enter});
    REQUIRE(visit.status() == "playing - fireworks");
    const auto solution =
        files::read_file(UPDATER_SOLUTIONS "/fireworks.replay", game::fuse::read_replay);
    play(visit, solution);
    visit.wait_for("results");
    visit.tap(enter);
    REQUIRE(visit.screen() == "finale");
    const auto opening = visit.picture();
    visit.wait(200);
    CHECK((visit.picture() != opening));
    visit.tap(enter);
    CHECK(visit.screen() == "map");
}

TEST_CASE("the advice after a loss fits its cause") {
    using game::fuse::Outcome;
    const Folder data;
    demo::Store store{data.path(), [](const std::string&) {}};
    const auto after = [&](Outcome loss) {
        return record(store, demo::built_in_challenge(0), {}, loss);
    };
    CHECK_THAT(after(Outcome::out_of_time), ContainsSubstring("Too fast?"));
    CHECK_THAT(after(Outcome::out_of_bombs), ContainsSubstring("bomb"));
    CHECK_THAT(after(Outcome::broke_limit), !ContainsSubstring("Too fast?"));
}
