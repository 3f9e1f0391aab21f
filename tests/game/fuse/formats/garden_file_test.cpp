#include "files/line_reader.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/sketch.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace game::fuse;
using game::Point;
using support::garden_from;
using support::replaced;

namespace {

const std::string clean_garden = "fuse-garden 1\n"
                                 "title Back Yard\n"
                                 "look dusk\n"
                                 "seconds 30\n"
                                 "bombs 2\n"
                                 "tools slow bubble\n"
                                 "goal clear\n"
                                 "star daisies 1\n"
                                 "star unhurt\n"
                                 "hint start Press {bomb}.\n"
                                 "map\n"
                                 "@ x o g v H\n"
                                 "* ~ f s b r\n"
                                 "end\n";

} // namespace

TEST_CASE("a garden file gives its settings, and a small map is put in the middle of a hedge") {
    const Garden garden = garden_from(clean_garden);
    CHECK(garden.title == "Back Yard");
    CHECK(garden.look == Look::dusk);
    CHECK(garden.seconds == 30);
    CHECK(garden.bombs == 2);
    CHECK((garden.has_slow && garden.has_bubble));
    CHECK(garden.stars[0] == Condition{Condition::Kind::daisies, 1});
    CHECK(garden.start == Point{10, 5});
    CHECK(garden.tiles[{14, 5}] == Tile{.plant = Plant::snapdragon, .way = {0, 1}});
    CHECK(garden.tiles[{9, 5}].ground == Ground::hedge);
}

TEST_CASE("a garden reads the same however it was typed or saved") {
    std::vector<std::string> texts = support::as_people_save(clean_garden);
    texts.push_back(replaced(clean_garden, " ", "\t"));
    texts.push_back(replaced(clean_garden, "@ x o g v H", "  @xogvh"));
    std::string shouted = clean_garden;
    std::ranges::transform(shouted, shouted.begin(), [](unsigned char letter) {
        return static_cast<char>(std::toupper(letter));
    });
    texts.push_back(replaced(replaced(shouted, "BACK YARD", "Back Yard"), "PRESS", "Press"));
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(garden_from(text) == garden_from(clean_garden));
    }
}

TEST_CASE("a mistake in a garden is named by line and column") {
    const auto refused = [](const std::string& from, const std::string& to,
                            const std::string& message) {
        CHECK_THROWS_WITH(garden_from(replaced(clean_garden, from, to)),
                          ContainsSubstring(message));
    };
    refused(clean_garden, "", "line 1, column 1: a garden begins with");
    refused("fuse-garden 1", "fuse-garden 2", "line 1, column 13: this version");
    refused("look dusk", "lok dusk", "line 3, column 1: 'lok' is not one of: title,");
    refused("look dusk", "look  noon", "line 3, column 7: 'noon' is not one of: day, dusk, night");
    refused("look dusk", "look", "line 3, column 5: one of these is missing");
    refused("look dusk", "bombs 1", "line 5, column 1: 'bombs' is given twice");
    refused("seconds 30", "seconds 601", "line 4, column 9: a whole number from 1 to 600");
    refused("seconds 30", "seconds 99999999999", "line 4, column 9: a whole number");
    refused("seconds 30", "seconds 30 s", "line 4, column 12: 's' does not belong");
    refused("Back Yard", std::string(31, 'a'), "line 2, column 7: a text of 1 to 30 characters");
    refused("Back Yard", "Caf\xC3\xA9\x01!", "line 2, column 11: a text may not hold a control");
    refused("{bomb}", "{jump}", "line 10, column 18: '{jump}' is not one of");
    refused("goal clear", "goal unhurt", "line 11, column 1: a 'goal' of clear");
    refused("star unhurt\n", "", "line 10, column 1: two 'star' lines");
    refused("hint start", "star unhurt\nhint start", "line 10, column 1: a garden has only two");
    refused("daisies 1", "daisies 2", "line 8, column 6: the map has too few daisies");
    refused("x o g", "x 0 g", "line 12, column 5: '0' is not one of the map's symbols");
    refused("b r", "b", "line 13, column 10: this row is too short");
    refused("b r", "b r .", "line 13, column 13: this row is too long");
    refused("b r", "b @", "line 13, column 11: the map has a second '@'");
    refused("@ x", ". x", "line 14, column 1: the map has no '@'");
    refused("@ x o g v H", std::string(27, '.'), "line 12, column 27: this row is too long");
    refused("@ x o g v H", std::string(26, 'b'), "line 12, column 25: a map has at most 24");
    refused("end\n", "", "must be followed by 'end'");
    refused("end\n", replaced(std::string(11, '\n'), "\n", "......\n"),
            "line 24, column 1: a map has at most 12 rows");
    refused("end\n", "end\nmore\n", "line 15, column 1: there is more after 'end'");
    refused("map\n", std::string(70'000, '\n'), "larger than");
}

TEST_CASE("a garden's name holds nothing that a file name or an exit line could trip on") {
    std::istringstream file{clean_garden};
    CHECK(read_garden(file, "../My Yard_2").name == "---my-yard_2");
}

TEST_CASE("every garden of the game is written as a file that reads back the same") {
    for (const Garden& garden : built_in_gardens()) {
        std::istringstream file{to_text(garden)};
        CHECK(read_garden(file, garden.name) == garden);
    }
}

TEST_CASE("a mangled garden is refused with its line, or can be played and saved") {
    game::Random random{1};
    int accepted = 0;
    for (int count = 0; count < 3000; ++count) {
        const std::string text = support::mangled(clean_garden, random);
        CAPTURE(text);
        std::optional<Garden> garden;
        try {
            garden = garden_from(text);
        } catch (const files::FormatError& error) {
            CHECK_THAT(error.what(), ContainsSubstring("line "));
        }
        if (garden && ++accepted <= 40) {
            const Replay played = play_through({.rules = 2, .garden = garden});
            std::istringstream file{to_text(played)};
            CHECK(read_replay(file) == played);
        }
    }
    CHECK(accepted >= 40);
}
