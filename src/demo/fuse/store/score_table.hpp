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
    /// It is empty if the round could not be saved.
    DataFolder::Name file{};
};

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
    /// Returns the round's place, from 1, if it has earned one.
    std::optional<std::size_t> add(const game::fuse::Replay& replay);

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
