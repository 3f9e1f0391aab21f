#pragma once

#include "game/fuse/preferences.hpp"
#include "game/fuse/replay.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace demo {

/// The ten best rounds and the options, in a folder.
///
/// Each round is a file of its own and the table is read from them, so that two copies of the game
/// cannot overwrite each other. A file that it cannot read is reported and never touched. If it
/// cannot write, it reports that and remembers for as long as it lives.
class Store {
public:
    static constexpr std::size_t table_size = 10;

    using Report = std::function<void(const std::string& problem)>;

    /// With no folder, it uses the user's own for the game's data.
    Store(const std::optional<std::filesystem::path>& folder, Report report);

    /// Highest first.
    const std::vector<game::fuse::Replay>& best() const { return best_; }
    int best_score() const { return best_.empty() ? 0 : best_.front().score; }
    /// Returns its place in the table, from 1, if it has earned one.
    std::optional<std::size_t> add(const game::fuse::Replay& replay);
    /// Picks up what other copies of the game have saved.
    void reload();

    game::fuse::Preferences preferences() const { return preferences_; }
    void set_preferences(game::fuse::Preferences preferences);

private:
    struct Saved {
        std::filesystem::path path;
        game::fuse::Replay replay;
    };

    /// Merges the folder into the table, and returns its files. It plays each round through.
    std::vector<Saved> load();
    static void delete_outranked(std::vector<Saved> saved);
    /// Reports what `action` throws, and returns whether it succeeded.
    bool attempt(const std::function<void()>& action);
    void merge(const game::fuse::Replay& replay);
    void write(const std::filesystem::path& name, const std::string& text) const;
    bool load_preferences();

    std::filesystem::path folder_; // empty if the user has none
    Report report_;
    std::set<std::string> reported_;
    std::vector<game::fuse::Replay> best_;
    game::fuse::Preferences preferences_;
};

} // namespace demo
