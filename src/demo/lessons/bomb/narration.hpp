#pragma once

#include "demo/lessons/bomb/playback.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace demo {

/// Returns one sentence that says what has just happened on the playback's lists.
std::string narrate(const Playback& playback);

/// Says what a list did in a blast, as in "skipped 11 survivors".
std::string outcome_of(const game::bomb::Recording& recording);

/// Returns the word that labels slots of this fate. It is empty for an ordinary one.
std::string_view word_for(game::bomb::Fate fate);

enum class Edge : std::uint8_t { left, right };

/// What a list holds beyond one edge of its window.
struct EdgeNote {
    /// An example is "9 more: 2 ran twice". It is empty if the list ends in view.
    std::string words;
    /// Whether the last step happened there.
    bool has_subject = false;
};

EdgeNote note_beyond(const Playback::View& view, Edge edge);

} // namespace demo
