#include "files/line_reader.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"
#include "support/texts.hpp"

#include <fstream>
#include <sstream>

using namespace game::fuse;
using support::replaced;
using support::replay_from;

namespace {

std::string example_text() {
    std::ostringstream text;
    text << std::ifstream{UPDATER_EXAMPLE_REPLAY, std::ios::binary}.rdbuf();
    return text.str();
}

} // namespace

TEST_CASE("the example replay gives one score and hash on any display, at any time scale") {
    const Replay example = replay_from(example_text());
    CHECK(example.score == 6103);
    CHECK(hash_text(example.hash) == "b9df4d3a892556ae");

    const int hz = GENERATE(30, 60, 144);
    const int jitter_us = GENERATE(0, 6000);
    const double scale = GENERATE(0.4, 1.0, 7.0);
    updater::FrameSource display;
    display.set_clock([] { return updater::TimePoint{}; });
    display.set_sync(updater::Sync::on);
    updater::Updater loop{display};
    Round round{loop, example.seed};
    round.input().play(example.input);
    loop.set_time_scale(scale);
    game::Random random{1};
    for (std::int64_t refresh = 0; !round.over(); ++refresh) {
        display.dispatch(updater::TimePoint{refresh * 1'000'000'000ns / hz +
                                            random.between(0, jitter_us) * 1us});
    }
    CHECK(round.replay() == example);
}

TEST_CASE("a round survives being written and read") {
    const Replay round = support::bot_round(support::Skill::random, 7);
    CHECK(replay_from(to_text(round)) == round);
}

TEST_CASE("files read the same however they were saved") {
    const Replay example = replay_from(example_text());
    for (const std::string& text : support::as_people_save(example_text())) {
        CHECK(replay_from(text) == example);
    }
}

TEST_CASE("a bad replay is refused, with the cause") {
    const std::string good = example_text();
    const auto refused = [](const std::string& text, const std::string& cause) {
        CHECK_THROWS_WITH(replay_from(text), ContainsSubstring(cause));
    };
    refused("", "empty");
    refused("hello\n", "does not begin with 'fuse-replay'");
    refused(replaced(good, "fuse-replay 1", "fuse-replay 3"), "newer");
    refused(replaced(good, "rules 1", "rules 3"), "version 3 of the rules");
    refused(replaced(good, "rules 1", "rules 2"), "without a garden");
    refused(replaced(good, "\nend\n", "\n"), "truncated");
    refused(good.substr(0, good.size() - 9), "truncated");
    refused(good + "1 +left\n", "more after 'end'");
    refused(replaced(good, "score ", "score 1"), "damaged");
    refused(replaced(good, "+bomb", "+slow"), "damaged");
    refused(replaced(good, "\nend", "\n99999 +left\nend"), "damaged");
    refused(replaced(good, "\nend", "\n1 +left\nend"), "never go back");
    refused(replaced(good, "+bomb", "+jump"), "'+jump' is not a press");
    refused(replaced(good, "seed ", "seed -"), "line 3");
    refused(replaced(good, "\nend", std::string(1 << 20, '\n').append("end")), "larger than");
}

TEST_CASE("a mangled file is refused, or still holds the same round") {
    const std::string good = example_text();
    const Replay example = replay_from(good);
    game::Random random{1};
    int refusals = 0;
    for (int i = 0; i < 300; ++i) {
        try {
            const Replay accepted = replay_from(support::mangled(good, random));
            CHECK(accepted.hash == example.hash);
        } catch (const files::FormatError&) {
            ++refusals;
        }
    }
    CHECK(refusals > 200);
}
