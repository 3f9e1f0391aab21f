#pragma once

#include "demo/fuse/store/data_folder.hpp"
#include "demo/fuse/store/score_table.hpp"
#include "game/fuse/formats/preferences.hpp"
#include "game/fuse/formats/progress.hpp"
#include "game/fuse/replay.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace demo {

struct SavedRound {
    game::fuse::Replay replay;
    /// The day on which it was played, such as "2026-12-25".
    std::string date;
};

/// All that Fuse remembers between runs: scores, progress, best rounds and preferences.
///
/// Several running copies of the game may share its folder. A file that it cannot read is reported
/// and never touched. If it cannot write, it reports that and remembers for as long as it lives.
class Store {
public:
    static constexpr std::size_t table_size = ScoreTable::size;
    static constexpr std::size_t dailies_kept = 30;

    using Report = DataFolder::Report;

    /// With no folder, it uses the user's own for the game's data.
    Store(const std::optional<std::filesystem::path>& folder, Report report);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Whether a store in `folder` would take `file` for one of its own, whether it exists or not.
    static bool owns(const std::optional<std::filesystem::path>& folder,
                     const std::filesystem::path& file);

    /// Picks up the scores and progress that other copies of the game have saved.
    void reload();

    /// The table of Score attack, with the highest score first.
    const std::vector<game::fuse::Replay>& best() const { return table_.rounds(); }
    int best_score() const { return best().empty() ? 0 : best().front().score; }
    /// The day on which a round of the table was played.
    std::string date_of(const game::fuse::Replay& replay) const { return table_.date_of(replay); }
    /// Returns the place in the table, from 1, if this round of Score attack has earned one.
    std::optional<std::size_t> add(const game::fuse::Replay& replay) { return table_.add(replay); }

    const game::fuse::Progress& progress() const { return progress_; }
    /// These return whether the round has the most stars or the highest score so far. A name is
    /// made of letters, digits, `-` and `_`.
    bool add_garden(const std::string& name, const game::fuse::Replay& replay);
    bool add_daily(const std::string& date, const game::fuse::Replay& replay);
    /// These give the round with the highest score among those with the most stars. They read its
    /// file and play it through, which takes some milliseconds.
    std::optional<SavedRound> garden_round(const std::string& name);
    std::optional<SavedRound> daily_round(const std::string& date);

    const game::fuse::Preferences& preferences() const { return preferences_; }
    void set_preferences(const game::fuse::Preferences& preferences);

private:
    bool add_round(game::fuse::Bests& bests, const DataFolder::Name& subfolder,
                   const std::string& name, game::fuse::Replay replay);
    std::optional<SavedRound> round_in(const DataFolder::Name& file);
    /// Returns false if there is a file that cannot be read, and so must not be overwritten.
    bool load_progress();
    void prune_dailies();

    DataFolder folder_;
    ScoreTable table_{folder_};
    game::fuse::Progress progress_;
    game::fuse::Preferences preferences_;
    /// The best rounds that could not be written, by the file that each was meant for.
    std::map<DataFolder::Name, game::fuse::Replay> unsaved_;
};

} // namespace demo
