#pragma once

#include "demo/fuse/store/data_folder.hpp"
#include "game/fuse/replay.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace demo {

struct SavedRound {
    game::fuse::Replay replay;
    /// The day on which it was played, such as "2026-12-25".
    std::string date;
    /// It is empty until the round is saved.
    DataFolder::Name file{};
};

/// A round as the folder holds it. One that states no date has that of its file.
SavedRound saved_round(const DataFolder& folder, const DataFolder::Name& file,
                       game::fuse::Replay replay);

/// The ten best rounds of Score attack. Each is a file of its own, and the table is read from them.
class ScoreTable {
public:
    static constexpr std::size_t size = 10;

    explicit ScoreTable(DataFolder& folder) : folder_{folder} {}

    /// The highest comes first.
    const std::vector<SavedRound>& rounds() const { return rounds_; }

    /// Picks up the folder's best rounds. Checking a file means playing it through, so it checks
    /// only those whose stated score would enter the table.
    void load();
    /// Returns the round's place, from 1, if it has earned one. The round is dated today.
    std::optional<std::size_t> add(game::fuse::Replay replay);
    /// Writes the rounds that have no file yet, and returns whether all now have one.
    bool save(Transaction& transaction);

private:
    /// Where a round stands or would stand, from 0.
    std::size_t place_of(const game::fuse::Replay& replay) const;
    /// Whether the round is good enough for the table, and is not in it yet.
    bool would_enter(const game::fuse::Replay& replay) const;
    void insert(SavedRound round);
    void prune(Transaction& transaction);

    DataFolder& folder_;
    std::vector<SavedRound> rounds_;
};

} // namespace demo
