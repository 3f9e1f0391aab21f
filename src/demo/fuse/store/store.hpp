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

/// A built-in garden's name, or a daily garden's date. It has only letters, digits, `-` and `_`.
struct GardenId {
    std::string name;
    bool is_daily = false;
};

/// All that Fuse remembers between runs: scores, progress, best rounds and preferences.
///
/// Several running copies of the game may share its folder. A file that it cannot read is reported
/// and never touched. What it cannot write it keeps, and tries again with every later save.
class Store {
public:
    static constexpr std::size_t dailies_kept = 30;

    /// With no folder, it uses the user's own for the game's data.
    Store(const std::optional<std::filesystem::path>& folder, DataFolder::Report report);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Whether a store in `folder` would take `file` for one of its own, whether it exists or not.
    static bool owns(const std::optional<std::filesystem::path>& folder,
                     const std::filesystem::path& file);

    /// Why something is not saved yet. It is empty if all is saved.
    const std::string& unsaved() const { return unsaved_; }
    /// Tries again to save whatever is not saved yet.
    void save_again();

    /// What the player should see: why something is not saved, or else the last problem told.
    const std::string& notice() const { return unsaved_.empty() ? problem_ : unsaved_; }
    void tell(const std::string& problem);
    void dismiss_problem() { problem_.clear(); }

    /// Picks up the scores and progress that other copies of the game have saved.
    void reload();

    /// The table of Score attack, with the highest score first.
    const std::vector<SavedRound>& best() const { return table_.rounds(); }
    int best_score() const { return best().empty() ? 0 : best().front().replay.score; }
    /// Returns the place in the table, from 1, if this round of Score attack has earned one.
    std::optional<std::size_t> add(const game::fuse::Replay& replay);

    /// The best rounds prove most of it. A file adds other high scores, and older daily gardens.
    const game::fuse::Progress& progress() const { return progress_; }
    /// Returns whether the round has the most stars or the highest score so far.
    bool add_round(const GardenId& garden, game::fuse::Replay replay);
    /// Gives the round with the highest score among those with the most stars. It reads its file
    /// and plays it through, which takes some milliseconds.
    std::optional<SavedRound> round_in(const GardenId& garden);

    const game::fuse::Preferences& preferences() const { return preferences_; }
    void set_preferences(const game::fuse::Preferences& preferences);

private:
    void delete_drafts();
    void load_progress();
    game::fuse::Preferences read_preferences();
    void save(Transaction& transaction);
    bool save_gardens(Transaction& transaction);
    bool save_preferences(Transaction& transaction);
    void prune_dailies(Transaction& transaction);

    DataFolder::Report report_;
    std::string problem_;
    std::string unsaved_;
    DataFolder folder_;
    ScoreTable table_{folder_};
    game::fuse::Progress progress_;
    /// Whether the progress has a figure that no replay proves, and that is not saved yet.
    bool has_unsaved_figure_ = false;
    std::map<DataFolder::Name, game::fuse::Replay> unsaved_rounds_;
    game::fuse::Preferences preferences_;
    game::fuse::Preferences saved_preferences_;
};

} // namespace demo
