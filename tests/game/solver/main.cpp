// Finds and measures solutions of a garden. README.md has the recipes.

#include "game/fuse/daily.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/solver/blind.hpp"
#include "game/solver/search.hpp"

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace {

using namespace game::fuse;

constexpr const char* usage = R"(usage: updater-solver MODE GARDEN [TRIES [SEED [PLAN]]]
       updater-solver time REPLAY
GARDEN is a .garden file, or the date of a daily garden. The modes are:
  solve      Search at a human pace, and print the best round as a replay.
  perfect    Search with perfect hands.
  no-slow    The same, without slow motion.
  no-bubble  The same, without the bubble.
  no-tools   The same, without either.
  blind      Count the stars that blind laps and random play win.
)";

Garden load(const std::filesystem::path& path) {
    if (const std::optional<Date> date = parse_date(path.string())) {
        return daily_garden(*date);
    }
    std::ifstream file{path, std::ios::binary};
    if (!file) {
        throw std::runtime_error{"cannot open " + path.string()};
    }
    return read_garden(file, path.stem().string());
}

void report(const Garden& garden, const solver::Attempt& attempt) {
    std::vector<Condition> conditions = garden.goal;
    conditions.insert(conditions.end(), garden.stars.begin(), garden.stars.end());
    std::cerr << garden.name << ": " << attempt.stars << " stars";
    for (std::size_t index = 0; index < conditions.size(); ++index) {
        std::cerr << "; " << describe(conditions[index]) << ": " << attempt.standings[index].value
                  << " of " << attempt.standings[index].target;
    }
    std::cerr << "\n  " << to_text(attempt.plan) << '\n';
}

void time_replay(const std::string& path) {
    using Clock = std::chrono::steady_clock;
    std::ifstream file{path, std::ios::binary};
    const Replay replay = read_replay(file);
    std::chrono::duration<double, std::milli> least = std::chrono::hours{1};
    for (int count = 0; count < 200; ++count) {
        const Clock::time_point start = Clock::now();
        play_through(replay);
        least = std::min<decltype(least)>(least, Clock::now() - start);
    }
    std::cout << path << ": " << least.count() << " ms, the least of 200 plays\n";
}

int run(std::vector<std::string> words) {
    if (words.size() == 2 && words[0] == "time") {
        time_replay(words[1]);
        return 0;
    }
    const std::vector<std::string> defaults{"", "", "20000", "1", ""};
    const std::vector<std::string> modes{"solve",     "perfect",  "no-slow",
                                         "no-bubble", "no-tools", "blind"};
    if (words.size() < 2 || words.size() > defaults.size() ||
        std::ranges::count(modes, words[0]) == 0) {
        std::cerr << usage;
        return 2;
    }
    words.insert(words.end(), defaults.begin() + std::ssize(words), defaults.end());
    const std::string& mode = words[0];
    Garden garden = load(words[1]);
    const int tries = std::stoi(words[2]);
    if (mode == "blind") {
        std::cout << garden.name << ": of " << tries << " tries, laps win "
                  << solver::count_wins(solver::play_laps, garden, tries)
                  << " and random play wins "
                  << solver::count_wins(solver::play_at_random, garden, tries) << '\n';
        return 0;
    }
    garden.has_slow = garden.has_slow && mode != "no-slow" && mode != "no-tools";
    garden.has_bubble = garden.has_bubble && mode != "no-bubble" && mode != "no-tools";
    solver::Search search{garden, mode == "solve" ? solver::human_pace : solver::perfect_pace,
                          static_cast<std::uint32_t>(std::stoul(words[3]))};
    const solver::Attempt best = search.run(tries, solver::read_plan(words[4]));
    report(garden, best);
    if (mode == "solve") {
        std::cerr << "  With slips of the hand it wins three stars in "
                  << 100 * search.sturdiness(best.plan, 100) << " of 100 tries.\n";
        std::cout << to_text(
            play_through({.input = best.input, .rules = rules_2.version, .garden = garden}));
    }
    return best.stars == max_stars ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "updater-solver: " << error.what() << '\n';
        return 2;
    }
}
