#include "demo/fuse/store/shelf.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/rounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace fs = std::filesystem;
using demo::Store;
using support::Shelf;
using support::won_round;
using namespace game::fuse;

namespace {

const Replay& some_round(std::uint32_t seed) {
    static std::map<std::uint32_t, Replay> played;
    if (!played.contains(seed)) {
        played[seed] = support::bot_round(support::Skill::random, seed);
    }
    return played[seed];
}

/// The lowest score comes first.
std::vector<Replay> rising_rounds(std::uint32_t count) {
    std::vector<Replay> rounds;
    for (std::uint32_t seed = 0; seed < count; ++seed) {
        rounds.push_back(some_round(seed));
    }
    std::ranges::sort(rounds, {}, &Replay::score);
    return rounds;
}

std::string usual_stem(const Replay& round) {
    return fmt::format("{:06}-{:016x}", round.score, round.hash);
}

/// Runs `play(store, copy)` for two copies of the game at the same time, and returns their
/// problems.
template <class Play>
std::string in_two_copies(const fs::path& folder, Play play) {
    std::array<std::string, 2> problems;
    const auto run = [&](std::size_t copy) {
        Store store{folder, [&](const std::string& problem) { problems.at(copy) += problem; }};
        play(store, copy);
    };
    std::thread other{run, 1U};
    run(0U);
    other.join();
    return problems[0] + problems[1];
}

} // namespace

TEST_CASE("two copies of the game at once keep the ten best rounds of both") {
    Shelf shelf;
    std::array copies{shelf.open(), shelf.open()};
    std::vector<int> scores;
    for (std::uint32_t seed = 0; seed < 13; ++seed) {
        const Replay round = some_round(seed);
        copies[seed % 2].add(round);
        scores.push_back(round.score);
    }
    std::ranges::sort(scores, std::greater{});
    scores.resize(10);
    const Store later = shelf.open();
    CHECK(std::ranges::equal(later.best(), scores, {},
                             [](const auto& round) { return round.replay.score; }));
    CHECK(shelf.file_count() == 10);
    CHECK(shelf.problems.empty());
}

TEST_CASE("options are kept") {
    Shelf shelf;
    shelf.open("new/folder").set_preferences({.calm = true});
    CHECK(shelf.open("new/folder").preferences() == Preferences{.calm = true});
}

TEST_CASE("a file that cannot be read is reported once, and never overwritten") {
    Shelf shelf;
    const Replay round = some_round(1);
    shelf.open().add(round);
    const std::string name = std::filesystem::directory_iterator {
        shelf.path()
    } -> path().filename().string();
    shelf.write(name, "fuse-replay 1\nrules 1\n");
    shelf.write("settings.txt", "fuse-settings 9\nend\n");

    Store store = shelf.open();
    CHECK(store.add(round) == 1U);
    store.set_preferences({.mute = true});
    CHECK(store.preferences().mute);
    CHECK(shelf.read(name) == "fuse-replay 1\nrules 1\n");
    CHECK(shelf.read("settings.txt") == "fuse-settings 9\nend\n");
    CHECK_THAT(shelf.problems, ContainsSubstring(name) && ContainsSubstring("newer"));
    CHECK(std::ranges::count(shelf.problems, '\n') == 3); // The third is the save that failed.
    CHECK_THAT(store.unsaved(), ContainsSubstring("settings.txt"));
    CHECK(shelf.open().best_score() == round.score);
}

TEST_CASE("a folder that cannot be written is reported, and play goes on") {
    Shelf shelf;
    shelf.write("file", "");
    Store store = shelf.open("file/folder");
    const Replay round = some_round(1);
    CHECK(store.add(round) == 1U);
    CHECK(store.best_score() == round.score);
    CHECK_THAT(shelf.problems, ContainsSubstring("cannot write"));
}

TEST_CASE("a folder that cannot be read is reported once") {
    Shelf shelf;
    shelf.write("file", "");
    shelf.open("file").reload();
    CHECK_THAT(shelf.problems, ContainsSubstring("cannot read") && ContainsSubstring("file"));
    CHECK(std::ranges::count(shelf.problems, '\n') == 1);
}

TEST_CASE("two copies that save the same rounds and prune at once leave ten files") {
    const support::Folder folder;
    const std::vector<Replay> rounds = rising_rounds(12);
    const std::string problems = in_two_copies(folder.path(), [&](Store& store, std::size_t) {
        for (const Replay& round : rounds) {
            store.add(round);
        }
    });
    CHECK(problems.empty());
    CHECK(folder.file_count() == 10);
    for (std::size_t index = 2; index < rounds.size(); ++index) {
        CHECK(fs::exists(folder.path() / (usual_stem(rounds[index]) + ".replay")));
    }
}

TEST_CASE("a second copy of a round is deleted, unless the user has named it") {
    Shelf shelf;
    const std::string stem = usual_stem(some_round(1));
    for (const std::string& name : {stem, stem + "-2", stem + "-mine"}) {
        shelf.write(name + ".replay", to_text(some_round(1)));
    }
    Store store = shelf.open();
    store.add(some_round(2));
    CHECK(store.best().size() == 2);
    CHECK(shelf.file_count() == 3);
    CHECK_FALSE(fs::exists(shelf.path() / (stem + "-2.replay")));
}

TEST_CASE("a round that falls out of the table is deleted, unless the user has named it") {
    Shelf shelf;
    const std::vector<Replay> rounds = rising_rounds(12);
    shelf.write("my first.replay", to_text(rounds[0]));
    Store store = shelf.open();
    for (const Replay& round : rounds) {
        store.add(round);
    }
    CHECK(shelf.file_count() == 11);
    CHECK(fs::exists(shelf.path() / "my first.replay"));
    CHECK_FALSE(fs::exists(shelf.path() / (usual_stem(rounds[1]) + ".replay")));
}

TEST_CASE("no round is deleted for the sake of a better one that is not on the disk") {
    Shelf shelf;
    const std::vector<Replay> rounds = rising_rounds(11);
    Store store = shelf.open();
    for (std::size_t index = 0; index < 10; ++index) {
        store.add(rounds[index]);
    }
    fs::remove(shelf.path() / (usual_stem(rounds[5]) + ".replay"));
    store.add(rounds[10]);
    CHECK(shelf.open().best().size() == 10);
}

TEST_CASE("of a thousand replays, only those that would enter the table are played through") {
    Shelf shelf;
    const std::vector<Replay> rounds = rising_rounds(10);
    for (std::size_t index = 0; index < 1000; ++index) {
        // Each of these has a false hash, and so would be reported if it were played.
        Replay unplayable = rounds[index % 10];
        unplayable.score = 1;
        unplayable.input.clear();
        unplayable.hash = index;
        shelf.write(fmt::format("{}.replay", index),
                    to_text(index < 10 ? rounds[index] : unplayable));
    }
    CHECK(shelf.open().best().size() == 10);
    CHECK(shelf.problems.empty());
}

TEST_CASE("the drafts of a copy that died while saving are swept away") {
    Shelf shelf;
    fs::create_directory(shelf.path() / "gardens");
    for (const char* name :
         {"options.txt.123.tmp", "000007-1f.replay.4.tmp", "gardens/pond.replay.56.tmp",
          "notes.tmp", "photo.png.1.tmp", "thesis.txt.2024.tmp", "holiday.replay.2.tmp"}) {
        shelf.write(name, "half");
    }
    shelf.open();
    CHECK(fs::is_empty(shelf.path() / "gardens"));
    CHECK(shelf.file_count() == 5);
    CHECK(shelf.read("thesis.txt.2024.tmp") + shelf.read("holiday.replay.2.tmp") == "halfhalf");
    CHECK(shelf.read("notes.tmp") + shelf.read("photo.png.1.tmp") == "halfhalf");
}

TEST_CASE("a score keeps its date when its file is copied, and one without has its file's") {
    Shelf shelf;
    shelf.open().add(some_round(1));
    const std::string name = usual_stem(some_round(1)) + ".replay";
    const fs::path file = shelf.path() / name;
    fs::last_write_time(file, fs::last_write_time(file) - 100h);
    CHECK(shelf.open().best().at(0).date == demo::today());
    shelf.write(name, to_text(some_round(1)));
    const std::chrono::seconds noon_of_june_15_2020{1'592'222'400};
    const auto age = std::chrono::system_clock::now().time_since_epoch() - noon_of_june_15_2020;
    fs::last_write_time(file,
                        fs::last_write_time(file) - std::chrono::floor<std::chrono::seconds>(age));
    const std::string date = shelf.open().best().at(0).date;
    CHECK((date == "2020-06-15" ||
           date == "2020-06-16")); // It is the 16th from New Zealand eastward.
}

TEST_CASE("a garden keeps its most stars, its highest score and its best round") {
    Shelf shelf;
    Store store = shelf.open();
    CHECK_FALSE(store.round_in({"pond"}));
    CHECK(store.add_round({"pond"}, won_round(2, 3)));
    CHECK(store.add_round({"pond"}, won_round(1, 5)));
    CHECK_FALSE(store.add_round({"pond"}, won_round(2, 4)));
    CHECK_FALSE(store.add_round({"pond"}, won_round(2, 3)));

    Store later = shelf.open();
    CHECK(later.progress() == Progress{.gardens = {{"pond", {2, won_round(1, 5).score}}}});
    CHECK(later.round_in({"pond"}).value().replay.hash == won_round(2, 4).hash);
    CHECK(later.best().empty());
    CHECK(shelf.problems.empty());
}

TEST_CASE("a garden's best round is kept when the progress file is lost") {
    Shelf shelf;
    shelf.open().add_round({"pond"}, won_round(3, 3));
    fs::remove(shelf.path() / "progress.txt");
    shelf.open().add_round({"pond"}, won_round(1, 5));
    CHECK(shelf.open().round_in({"pond"}).value().replay.stars == 3);
}

TEST_CASE("a garden's round keeps its date when its file is copied") {
    Shelf shelf;
    shelf.open().add_round({"pond"}, won_round(1, 3));
    const std::string date = shelf.open().round_in({"pond"}).value().date;
    const fs::path file = shelf.path() / "gardens/pond.replay";
    fs::last_write_time(file, fs::last_write_time(file) - 100h);
    CHECK(shelf.open().round_in({"pond"}).value().date == date);
}

TEST_CASE("a garden's replay among the scores stays out of the table") {
    Shelf shelf;
    shelf.write("from a friend.replay", to_text(won_round(3, 5)));
    CHECK(shelf.open().best().empty());
    CHECK(shelf.problems.empty());
}

TEST_CASE("two copies that win gardens at once lose none of them") {
    Shelf shelf;
    const Replay round = won_round(3, 3);
    shelf.problems = in_two_copies(shelf.path(), [&](Store& store, std::size_t copy) {
        for (int garden = 0; garden < 10; ++garden) {
            store.add_round({fmt::format("garden-{}-{}", copy, garden)}, round);
        }
    });
    CHECK(shelf.open().progress().gardens.size() == 20);
    CHECK(shelf.problems.empty());
}

TEST_CASE("the rounds of the last thirty dailies are kept, and the scores of all") {
    Shelf shelf;
    Store store = shelf.open();
    for (int day = 1; day <= 31; ++day) {
        store.add_round({fmt::format("2026-01-{:02}", day), true}, won_round(1, 3));
    }
    Store later = shelf.open();
    CHECK_FALSE(later.round_in({"2026-01-01", true}));
    CHECK(later.round_in({"2026-01-02", true}));
    CHECK(later.progress().dailies.size() == 31);
}

TEST_CASE("progress and rounds that cannot be read are left alone, and play goes on") {
    Shelf shelf;
    fs::create_directory(shelf.path() / "gardens");
    shelf.write("progress.txt", "fuse-progress 9\nend\n");
    shelf.write("gardens/pond.replay", "damaged");
    Store store = shelf.open();
    CHECK(store.add_round({"pond"}, won_round(3, 3)));
    CHECK(best_of(store.progress().gardens, "pond").stars == 3);
    CHECK(store.round_in({"pond"}).value().replay.hash == won_round(3, 3).hash);
    CHECK(shelf.read("progress.txt") == "fuse-progress 9\nend\n");
    CHECK(shelf.read("gardens/pond.replay") == "damaged");
    CHECK(std::ranges::count(shelf.problems, '\n') == 3); // The third is the save that failed.
    CHECK_THAT(store.unsaved(), ContainsSubstring("pond.replay"));
}

TEST_CASE("two copies that change different preferences keep both changes") {
    Shelf shelf;
    Store first = shelf.open();
    Store second = shelf.open();
    first.set_preferences({.mute = true, .volume = 40});
    second.set_preferences({.calm = true, .keys = {{"bomb", {"B"}}}});
    first.set_preferences({.mute = true, .volume = 40, .keys = {{"slow", {"Q"}}}});
    CHECK(shelf.open().preferences() == Preferences{.mute = true,
                                                    .calm = true,
                                                    .volume = 40,
                                                    .keys = {{"bomb", {"B"}}, {"slow", {"Q"}}}});
}

TEST_CASE("a folder may have any name") {
    Shelf shelf;
    const fs::path folder = shelf.path() / files::path_from_utf8("Zoë 庭");
    const auto report = [&](const std::string& problem) { shelf.problems += problem; };
    Store{folder, report}.add(some_round(1));
    CHECK(Store{folder, report}.best_score() == some_round(1).score);
    CHECK(shelf.problems.empty());
}

TEST_CASE("a daily garden whose day is no date makes the progress file damaged") {
    Shelf shelf;
    shelf.write("progress.txt", "fuse-progress 1\ndaily 25.12.2026 1 860\nend\n");
    CHECK(shelf.open().progress().dailies.empty());
    CHECK_THAT(shelf.problems, ContainsSubstring("line 2: '25.12.2026' is not a date"));
}

TEST_CASE("progress that would grow past what can be read is reported, and not saved") {
    Shelf shelf;
    std::string text = "fuse-progress 1\n";
    for (int garden = 0; text.size() < 2'097'000; ++garden) {
        text += fmt::format("garden {:0100} 1 1\n", garden);
    }
    text += "garden " + std::string(2'097'152 - text.size() - 20, 'g') + " 1 1\nend\n";
    shelf.write("progress.txt", text);
    Store store = shelf.open();
    REQUIRE(shelf.problems.empty());
    store.add_round({"2026-01-02", true}, won_round(2, 3));
    store.add_round({"2026-01-02", true}, won_round(1, 5));
    CHECK_THAT(shelf.problems, ContainsSubstring("too large to read again"));
    CHECK(fs::file_size(shelf.path() / "progress.txt") == text.size());
}

TEST_CASE("a garden's replay at the top of the folder is not played through at the start") {
    Shelf shelf;
    Replay round = won_round(1, 3);
    ++round.hash; // Playing it through would find this.
    shelf.write("stray.replay", to_text(round));
    CHECK(shelf.open().best().empty());
    CHECK(shelf.problems.empty());
}
