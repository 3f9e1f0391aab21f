#include "game/bomb/rows.hpp"

#include <algorithm>
#include <utility>

namespace game::bomb {
namespace {

Fate& fate_at(Row& row, int index) {
    return row.slots.at(static_cast<std::size_t>(index)).fate;
}

void call(Row& row, Id id) {
    row.step = Row::Step::called;
    row.cursor = row.index_of(id);
    Fate& fate = fate_at(row, row.cursor);
    fate = fate == Fate::called || fate == Fate::called_twice ? Fate::called_twice : Fate::called;
}

void remove(Row& row, Id id, ListKind list) {
    row.step = Row::Step::removed;
    row.removed_ahead = row.index_of(id) > row.cursor;
    if (list == ListKind::updater) {
        fate_at(row, row.index_of(id)) = Fate::marked;
        return;
    }
    row.slots.erase(row.slots.begin() + row.index_of(id));
    if (list == ListKind::stepping_back) {
        row.cursor = std::max(row.cursor - 1, -1);
    }
}

/// The loop goes on after the cursor, so whatever is still waiting up to there has lost its turn.
void note_skipped(Row& row) {
    for (int index = 0; index < static_cast<int>(row.slots.size()); ++index) {
        if (Fate& fate = fate_at(row, index); fate == Fate::waiting || fate == Fate::skipped) {
            fate = index <= row.cursor ? Fate::skipped : Fate::waiting;
        }
    }
}

} // namespace

int Row::count(Fate fate) const {
    return static_cast<int>(std::ranges::count(slots, fate, &Slot::fate));
}

int Row::index_of(Id id) const {
    const auto found = std::ranges::find(slots, id, &Slot::id);
    return found != slots.end() ? static_cast<int>(found - slots.begin()) : -1;
}

std::vector<Row> rows_of(const Recording& recording) {
    Row row;
    for (const Actor& actor : recording.present) {
        row.slots.push_back({actor.id, Fate::waiting});
    }
    std::vector<Row> rows{row};
    for (const Event event : recording.events) {
        row.subject = event.id;
        if (event.kind == Event::Kind::called) {
            call(row, event.id);
        } else if (event.kind == Event::Kind::removed) {
            remove(row, event.id, recording.list);
        } else {
            if (std::exchange(row.step, Row::Step::added) == Row::Step::added) {
                rows.pop_back();
            }
            row.slots.push_back({event.id, Fate::added});
        }
        note_skipped(row);
        rows.push_back(row);
    }
    std::erase_if(row.slots, [](Slot slot) { return slot.fate == Fate::marked; });
    rows.push_back({row.slots, static_cast<int>(row.slots.size()), Row::Step::ended});
    return rows;
}

} // namespace game::bomb
