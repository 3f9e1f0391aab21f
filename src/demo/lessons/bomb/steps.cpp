#include "demo/lessons/bomb/steps.hpp"

#include "demo/lessons/bomb/narration.hpp"

#include <fmt/format.h>

namespace demo {

using game::bomb::ListKind;

std::vector<ListKind> lists_of(BombStep step) {
    if (step == BombStep::all) {
        return {ListKind::erasing, ListKind::stepping_back, ListKind::updater};
    }
    return {step == BombStep::erasing         ? ListKind::erasing
            : step == BombStep::stepping_back ? ListKind::stepping_back
                                              : ListKind::updater};
}

std::vector<Listing> code_of(BombStep step, std::optional<game::bomb::Row::Step> running) {
    constexpr std::string_view plain = source_of("plain_loop.hpp");
    constexpr std::string_view erasing = cut(source_of("lists.cpp"), "struct Erasing");
    constexpr std::string_view stepping = cut(source_of("lists.cpp"), "struct SteppingBack");
    // They are in the order of `Row::Step`.
    const std::array<std::vector<std::string_view>, 5> lines{
        {{"list.size()"},
         {"list[i].call()"},
         {"list.erase", "i = std::max(i - 1, -1)", "entry.removed = true"},
         {},
         {"std::erase_if"}}};
    const auto lit =
        running ? lines.at(static_cast<std::size_t>(*running)) : std::vector<std::string_view>{};
    switch (step) {
    case BombStep::garden:
        return {{"One entry of the list", cut(plain, "struct Entry")},
                {"Adding a function gives it an id, by which to remove it", cut(plain, "int add")}};
    case BombStep::erasing:
    case BombStep::stepping_back:
        return {
            {"The bomb calls this for each victim",
             step == BombStep::erasing ? cut(erasing, "void remove") : cut(stepping, "void remove"),
             lit},
            {"Each frame calls this", cut(erasing, "void run_list"), lit}};
    case BombStep::marking:
        return {{"Updater's rule, in plain C++", cut(plain, "void remove"), lit},
                {"", cut(plain, "void run_list"), lit}};
    case BombStep::all:
        break;
    }
    return {};
}

Caption caption_of(BombStep step, const game::Lawn& grounds) {
    // They are in the order of `BombStep`.
    constexpr std::array ideas{
        "Each thing in this garden has a function that moves it. Every frame calls the whole list "
        "of them, in turn.",
        "The obvious way to remove a function is to erase it from the list at once.",
        "The obvious cure is to step the cursor back by one place after each erase.",
        "Even a careful erase destroys the bomb's function as it runs. So Updater only marks a "
        "function, and sweeps after the loop.",
        "Here are all three lists. The garden runs on the one that is lit, and [U] chooses "
        "another."};
    constexpr std::array what_follows{"see one way to remove them", "try a cure",
                                      "see what Updater does", "compare all three",
                                      "bomb 100,000 functions"};
    const auto index = static_cast<std::size_t>(step);
    const auto& blast = grounds.last_blast();
    if (!blast) {
        return {ideas.at(index), step == BombStep::garden
                                     ? "A bomb's function will remove its neighbours' functions. "
                                       "Press Enter to see one way to do that."
                                     : "Press Space to drop a bomb, which goes off in mid-frame. "
                                       "Will each survivor still run exactly once in that frame?"};
    }
    const game::bomb::Recording& recording = blast->on(grounds.list());
    const std::string outcome = step == BombStep::all
                                    ? "Below is what that frame does to each list."
                                    : fmt::format("The loop {}.{}", outcome_of(recording),
                                                  recording.list == ListKind::updater
                                                      ? ""
                                                      : " Outlines show where they should be.");
    return {fmt::format("A bomb removed {} functions in frame {}. {}",
                        recording.count(game::bomb::Event::Kind::removed), blast->frame, outcome),
            fmt::format("Press [V] to watch that frame call by call, or Enter to {}.",
                        what_follows.at(index))};
}

} // namespace demo
