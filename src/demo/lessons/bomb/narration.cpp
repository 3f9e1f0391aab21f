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

/// Says what one list has just done.
std::string clause(const Playback& playback, ListKind list) {
    const auto [row, first, finished] = playback.view(list);
    if (finished) {
        return row.step == Step::ended ? outcome_of(playback.blast().on(list)) : "is done";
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

std::string_view effect_of_removal(ListKind list, bool ahead) {
    switch (list) {
    case ListKind::erasing:
        return ahead ? "That does no harm."
                     : "The rest slide left, so a function slips past the cursor uncalled.";
    case ListKind::stepping_back:
        return ahead ? "The cursor steps back, though nothing behind it has moved."
                     : "The rest slide left, and so does the cursor.";
    case ListKind::updater:
        break;
    }
    return "It is only marked, so nothing moves.";
}

} // namespace

std::string outcome_of(const Recording& recording) {
    return recording.skipped() > 0 ? fmt::format("skipped {} survivors", recording.skipped())
           : recording.ran_twice() > 0
               ? fmt::format("ran {} survivors twice", recording.ran_twice())
               : "ran each survivor once";
}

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
    const std::vector<ListKind>& lists = playback.lists();
    const ListKind top = lists.front();
    const Row& row = playback.view(top).row;
    if (row.step == Step::began) {
        return fmt::format("Frame {} begins, with {} functions in the list.",
                           playback.blast().frame, row.slots.size());
    }
    if (playback.step() == playback.first_step()) {
        return fmt::format("Frame {} is half done. The red box is the cursor: the place of the "
                           "function that is being called.",
                           playback.blast().frame);
    }
    const bool in_unison = std::ranges::all_of(lists, [&](ListKind list) {
        const Playback::View view = playback.view(list);
        return !view.finished && view.row.step == row.step && view.row.subject == row.subject;
    });
    if (in_unison && row.step == Step::removed) {
        const std::string_view subject = subject_of(playback, top);
        return lists.size() > 1 ? fmt::format("The bomb removes {} from each list.", subject)
                                : fmt::format("The bomb removes {} {} the cursor. {}", subject,
                                              row.removed_ahead ? "ahead of" : "at or behind",
                                              effect_of_removal(top, row.removed_ahead));
    }
    if (in_unison && row.step == Step::added) {
        return "The bomb adds smoke and a scorch mark at the end of the list.";
    }
    if (in_unison && !playback.blast().on(top).actor(row.subject).victims.empty()) {
        return "The cursor calls the bomb, which goes off while the loop is in the middle of the "
               "list.";
    }
    const std::string_view lead_in = row.step == Step::ended ? "The frame is over. The" : "The";
    return lists.size() == 1 ? fmt::format("{} loop {}.", lead_in, clause(playback, top))
                             : fmt::format("{} top list {}, the middle one {}, and Updater {}.",
                                           lead_in, clause(playback, top),
                                           clause(playback, lists[1]), clause(playback, lists[2]));
}

} // namespace demo
