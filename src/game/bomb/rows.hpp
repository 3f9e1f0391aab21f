#pragma once

#include "game/bomb/recording.hpp"

#include <cstdint>
#include <vector>

namespace game::bomb {

/// What has become of a function so far in a frame.
enum class Fate : std::uint8_t { waiting, called, called_twice, skipped, marked, added };

struct Slot {
    Id id;
    Fate fate;
};

/// A list at one moment of a recorded frame, laid out to be drawn.
struct Row {
    /// What has just happened. All that one bomb adds is a single step.
    enum class Step : std::uint8_t { began, called, removed, added, ended };

    std::vector<Slot> slots{};
    /// The loop's index. It is -1 before the first call.
    int cursor = -1;
    Step step = Step::began;
    /// The actor that was called, removed or added.
    Id subject = 0;
    /// Whether the actor that was last removed lay ahead of the cursor.
    bool removed_ahead = false;

    int count(Fate fate) const;
    /// Returns the index of an actor's slot, or -1 if it has none.
    int index_of(Id id) const;
};

/// Returns the list as the frame begins, after each step of the recording, and once it has ended.
std::vector<Row> rows_of(const Recording& recording);

} // namespace game::bomb
