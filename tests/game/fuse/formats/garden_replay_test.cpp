#include "files/line_reader.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/sketch.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"
#include "support/texts.hpp"

using namespace game::fuse;
using support::replaced;
using support::replay_from;

namespace {

/// Walks to the mark of the first garden, drops a bomb, and walks back.
Replay first_light_won(const Garden& garden = built_in_gardens().front()) {
    return play_through({.input = {{1, {Button::right, true}},
                                   {120, {Button::right, false}},
                                   {130, {Button::bomb, true}},
                                   {140, {Button::left, true}}},
                         .rules = 2,
                         .garden = garden,
                         .date = std::chrono::year{2027} / 3 / 4});
}

} // namespace

TEST_CASE("a round in a garden is saved in format 2, and reads back whole however it was saved") {
    const Replay won = first_light_won();
    REQUIRE(won.stars == 3);
    const std::string saved = to_text(won);
    CHECK(saved.starts_with("fuse-replay 2\nrules 2\n"));
    CHECK(replay_from(saved) == won);
    for (const std::string& text : support::as_people_save(saved)) {
        CHECK(replay_from(text) == won);
    }
}

TEST_CASE("a round of Score attack keeps its date") {
    Replay round = support::bot_round(support::Skill::random, 7);
    round.date = std::chrono::year{2027} / 3 / 4;
    CHECK(to_text(round).starts_with("fuse-replay 2\n"));
    CHECK(replay_from(to_text(round)) == round);
}

TEST_CASE("a replay still plays after the garden of its name has been edited and retuned") {
    const Garden& today = built_in_gardens().front();
    Garden before = today;
    before.seconds = 20;
    before.stars[0] = {Condition::Kind::seconds, 1};
    before.tiles[before.start + game::Point{7, -1}].plant = Plant::daisy;
    const Replay old = first_light_won(before);
    REQUIRE(old.hash != first_light_won().hash);

    const Replay read = replay_from(to_text(old));
    CHECK(read.garden->name == today.name);
    CHECK(play_through(read) == old);
    CHECK(read.stars == 2);
}

TEST_CASE("a damaged replay of a garden is refused, with the cause") {
    const std::string good = to_text(first_light_won());
    const auto refused = [&](const std::string& from, const std::string& to,
                             const std::string& cause) {
        CHECK_THROWS_WITH(replay_from(replaced(good, from, to)), ContainsSubstring(cause));
    };
    refused("stars 3", "stars 2", "it is damaged");
    refused("stars 3", "stars 4", "line 7");
    refused("2027-03-04", "2027-02-30", "line 6: '2027-02-30' is not a date");
    refused("| seconds 60", "| seconds 61", "it is damaged");
    refused("o o o o o o o o o", "o o o o . o o o o", "it is damaged");
    refused("o o o o o o o o o", "o o o o ? o o o o", "its garden is damaged");
    refused("| end\n", "", "its garden is damaged");
    refused("garden first-light\n", "", "later rules in one");
    refused("rules 2", "rules 1", "rules 1 are played without a garden");
    refused("140 +left\nend\n", "140 +left\n", "truncated");
}

TEST_CASE("a mangled replay of a garden is refused, or still holds the same play") {
    const Replay won = first_light_won();
    const std::string good = to_text(won);
    game::Random random{1};
    int refusals = 0;
    for (int count = 0; count < 500; ++count) {
        try {
            const Replay accepted = replay_from(support::mangled(good, random));
            CHECK(accepted.hash == won.hash);
        } catch (const files::FormatError&) {
            ++refusals;
        }
    }
    CHECK(refusals > 350);
}
