#pragma once

#include <functional>
#include <istream>
#include <map>
#include <string>
#include <string_view>

namespace game::fuse {

/// The most stars and the highest score won in one garden. They may come from different rounds.
struct Best {
    int stars = 0;
    int score = 0;

    friend bool operator==(Best, Best) = default;
};

using Bests = std::map<std::string, Best, std::less<>>;

/// What the player has won so far.
struct Progress {
    /// By the garden's name.
    Bests gardens{};
    /// By the date, such as "2026-12-25".
    Bests dailies{};

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// Returns zeros for a garden that has never been played.
Best best_of(const Bests& bests, std::string_view name);

/// Raises the stars and the score to those of `result`, and returns whether either rose.
bool improve(Bests& bests, const std::string& name, Best result);

/// It throws a `FormatError` if the file would be too large to read.
std::string to_text(const Progress& progress);
/// Raises each figure of `progress` to the file's. It throws a `FormatError` unless the file is
/// whole, but has taken in the lines above the fault by then.
void read_progress(std::istream& input, Progress& progress);

} // namespace game::fuse
