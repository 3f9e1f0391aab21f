#include "demo/lessons/bomb/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace demo {
namespace {

using namespace game::bomb;
using Step = Row::Step;

std::string_view subject_of(const Playback& playback, ListKind list) {
    // They are in the order of `Role`.
    constexpr std::array<std::string_view, 6> names{"a walker", "a walker", "a flower",
                                                    "a bomb",   "smoke",    "a scorch mark"};
    const Role role = playback.blast().on(list).actor(playback.view(list).row.subject).role;
    return names.at(static_cast<std::size_t>(role));
}

/// Says what one list has just done, for when the three no longer do the same.
std::string clause(const Playback& playback, ListKind list) {
    const auto [row, first, finished] = playback.view(list);
    if (finished) {
        return list == ListKind::updater ? "is done and lets the new wait" : "is done";
    }
    const std::string_view subject = subject_of(playback, list);
    if (row.step != Step::called) {
        return row.step == Step::added ? "adds smoke" : fmt::format("removes {}", subject);
    }
    const auto before_cursor = std::make_reverse_iterator(row.slots.begin() + row.cursor);
    const auto passed =
        std::find_if(
            before_cursor, row.slots.rend(),
            [](Slot slot) { return slot.fate != Fate::marked && slot.fate != Fate::skipped; }) -
        before_cursor;
    if (passed > 0) {
        return fmt::format(fmt::runtime(list == ListKind::updater ? "passes over {} marked"
                                                                  : "has skipped {} for good"),
                           passed);
    }
    const bool again =
        row.slots.at(static_cast<std::size_t>(row.cursor)).fate == Fate::called_twice;
    return fmt::format("calls {}{}", subject, again ? " a second time" : "");
}

std::string narrate_removal(const Playback& playback) {
    const Row& row = playback.view(ListKind::updater).row;
    const std::string_view subject = subject_of(playback, ListKind::updater);
    const int index = row.index_of(row.subject);
    if (index > row.cursor) {
        return fmt::format("The bomb removes {} ahead of the cursor: Updater marks it, and list 3 "
                           "steps back when it should not.",
                           subject);
    }
    return fmt::format("The bomb removes {}: Updater marks it, but in list 2 a waiting slot slides "
                       "past the cursor.",
                       index == row.cursor ? "itself"
                                           : fmt::format("{} behind the cursor", subject));
}

} // namespace

std::string_view word_for(Fate fate) {
    // They are in the order of `Fate`.
    constexpr std::array<std::string_view, 6> words{"",        "",       "ran twice",
                                                    "skipped", "marked", "new"};
    return words.at(static_cast<std::size_t>(fate));
}

EdgeNote note_beyond(const Playback::View& view, Edge edge) {
    const std::span slots{view.row.slots};
    const auto up_to = [&](int index) {
        return std::min(static_cast<std::size_t>(index), slots.size());
    };
    const std::span hidden = edge == Edge::left
                                 ? slots.first(up_to(view.first))
                                 : slots.subspan(up_to(view.first + Playback::visible_slots));
    if (hidden.empty()) {
        return {};
    }
    EdgeNote note{fmt::format("{} more", hidden.size())};
    char separator = ':';
    for (const Fate fate : {Fate::marked, Fate::skipped, Fate::called_twice, Fate::added}) {
        if (const auto count = std::ranges::count(hidden, fate, &Slot::fate); count > 0) {
            note.words +=
                fmt::format("{} {} {}", std::exchange(separator, ','), count, word_for(fate));
        }
    }
    note.has_subject = !view.finished && view.row.step != Step::began &&
                       std::ranges::count(hidden, view.row.subject, &Slot::id) > 0;
    return note;
}

std::string narrate(const Playback& playback) {
    const game::Lawn::Blast& blast = playback.blast();
    const Row& row = playback.view(ListKind::updater).row;
    if (row.step == Step::began) {
        return fmt::format("Frame {} begins: each list holds the same {} functions.", blast.frame,
                           row.slots.size());
    }
    if (playback.step() == playback.first_step()) {
        return fmt::format("Frame {} is half done. In each list, a red box marks the function that "
                           "is being called: that is the cursor.",
                           blast.frame);
    }
    if (row.step == Step::ended) {
        return fmt::format("The frame is over, and only now does Updater close its gaps: list 2 "
                           "skipped {}, and list 3 ran {} twice.",
                           blast.on(ListKind::erasing).skipped(),
                           blast.on(ListKind::stepping_back).ran_twice());
    }
    const bool in_unison = std::ranges::all_of(list_kinds, [&](ListKind list) {
        const Playback::View view = playback.view(list);
        return !view.finished && view.row.step == row.step && view.row.subject == row.subject;
    });
    if (in_unison && row.step == Step::removed) {
        return narrate_removal(playback);
    }
    if (in_unison && row.step == Step::added) {
        return "The bomb adds smoke and a scorch mark at the end of each list, and on Updater they "
               "wait for the next frame.";
    }
    if (in_unison && !blast.on(ListKind::updater).actor(row.subject).victims.empty()) {
        return "The cursor calls the bomb, and it goes off while the loop is in the middle of the "
               "list.";
    }
    if (in_unison && row.count(Fate::marked) == 0) {
        return fmt::format("All three lists call {}.", subject_of(playback, ListKind::updater));
    }
    return fmt::format("Updater {}, list 2 {}, and list 3 {}.", clause(playback, ListKind::updater),
                       clause(playback, ListKind::erasing),
                       clause(playback, ListKind::stepping_back));
}

} // namespace demo
