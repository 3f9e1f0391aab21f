#include "demo/fuse/store/store.hpp"

#include "game/fuse/formats/replay_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

namespace demo {
namespace {

using game::fuse::Preferences;
using game::fuse::Replay;
using Name = DataFolder::Name;

constexpr std::string_view progress_file = "progress.txt";
// Release 0.1 reads every replay at the top of the folder, so newer kinds lie in subfolders.
constexpr std::string_view gardens_folder = "gardens";
constexpr std::string_view dailies_folder = "dailies";

/// One of the files that hold the preferences between them.
struct PreferencesFile {
    std::string_view name;
    std::string (*to_text)(const Preferences&);
    Preferences (*read)(std::istream&, const Preferences& others);
};

constexpr std::array<PreferencesFile, 2> preferences_files{
    {{"options.txt", game::fuse::to_text, game::fuse::read_preferences},
     {"settings.txt", game::fuse::settings_text, game::fuse::read_settings}}};

/// Returns `others` with the file's part read over it, if the file can be read.
Preferences read_over(const Preferences& others, DataFolder& folder, const PreferencesFile& file) {
    const auto read = [&](std::istream& input) { return file.read(input, others); };
    return folder.read(file.name, read).value_or(others);
}

bool is_better(const Replay& one, const Replay& other) {
    return std::pair{one.stars, one.score} > std::pair{other.stars, other.score};
}

Name round_file(const GardenId& garden) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    if (garden.name.empty() || !std::ranges::all_of(garden.name, is_plain)) {
        throw std::invalid_argument{files::quote(garden.name) + " cannot name a garden's file"};
    }
    return Name{garden.is_daily ? dailies_folder : gardens_folder} / (garden.name + ".replay");
}

} // namespace

Store::Store(const std::optional<std::filesystem::path>& folder, DataFolder::Report report)
    : folder_{folder ? *folder : users_data_folder(), std::move(report)} {
    delete_drafts();
    for (const PreferencesFile& file : preferences_files) {
        preferences_ = read_over(preferences_, folder_, file);
    }
    reload();
}

bool Store::owns(const std::optional<std::filesystem::path>& folder,
                 const std::filesystem::path& file) {
    const Name full = files::full_path(file);
    const auto lies_in = [&](const Name& subfolder) {
        const Name root = folder ? *folder : users_data_folder();
        return !root.empty() && full == files::full_path(root / subfolder / full.filename());
    };
    if (full.extension() == ".replay") {
        return lies_in({}) || lies_in(gardens_folder) || lies_in(dailies_folder);
    }
    const std::string name = files::to_utf8(full.filename());
    return (name == progress_file ||
            std::ranges::count(preferences_files, name, &PreferencesFile::name) > 0) &&
           lies_in({});
}

void Store::reload() {
    table_.load();
    load_progress();
}

void Store::set_preferences(const Preferences& preferences) {
    for (const PreferencesFile& file : preferences_files) {
        if (file.to_text(preferences) != file.to_text(preferences_)) {
            Transaction transaction{folder_};
            const Preferences saved = read_over(preferences_, folder_, file);
            transaction.write(file.name,
                              file.to_text(with_changes(saved, preferences_, preferences)));
        }
    }
    preferences_ = preferences;
}

/// A draft exists only during a transaction, unless its copy of the game has died.
void Store::delete_drafts() {
    for (const std::string_view subfolder : {std::string_view{}, gardens_folder, dailies_folder}) {
        for (const Name& name : folder_.list(subfolder)) {
            const Name kind = name.stem().stem().extension();
            if (files::is_draft(name) && (kind == ".replay" || kind == ".txt")) {
                Transaction{folder_}.remove(name);
            }
        }
    }
}

void Store::load_progress() {
    const auto read = [this](std::istream& input) { return read_progress(input, progress_); };
    progress_ = folder_.read(progress_file, read).value_or(progress_);
}

bool Store::add_round(const GardenId& garden, Replay replay) {
    const Name file = round_file(garden);
    Transaction transaction{folder_};
    load_progress();
    game::fuse::Bests& bests = garden.is_daily ? progress_.dailies : progress_.gardens;
    const bool is_best = improve(bests, garden.name, {replay.stars, replay.score});
    try {
        transaction.write(progress_file, to_text(progress_));
    } catch (const files::FormatError& error) {
        folder_.report("cannot save progress.txt: " + std::string{error.what()});
    }

    if (const auto known = round_in(garden); !known || is_better(replay, known->replay)) {
        replay.date = replay.date ? replay.date : game::fuse::parse_date(today());
        if (!transaction.write(file, to_text(replay))) {
            unsaved_[file] = replay;
        }
    }
    if (garden.is_daily) {
        prune_dailies(transaction);
    }
    return is_best;
}

std::optional<SavedRound> Store::round_in(const GardenId& garden) {
    const Name file = round_file(garden);
    std::optional<Replay> replay = folder_.read(file, game::fuse::read_replay);
    if (unsaved_.contains(file) && (!replay || is_better(unsaved_.at(file), *replay))) {
        replay = unsaved_.at(file);
    }
    if (!replay) {
        return std::nullopt;
    }
    return SavedRound{*replay,
                      replay->date ? game::fuse::date_text(*replay->date) : folder_.date_of(file)};
}

void Store::prune_dailies(Transaction& transaction) {
    std::vector<Name> days = folder_.list(dailies_folder);
    std::erase_if(days, [](const Name& name) { // The user has chosen any name that is not a date.
        return name.extension() != ".replay" ||
               !game::fuse::parse_date(files::to_utf8(name.stem()));
    });
    // Each new day pushes out one old day, so two at a time keep up without a noticeable wait.
    for (std::size_t oldest = 0; oldest < 2 && oldest + dailies_kept < days.size(); ++oldest) {
        if (folder_.read(days[oldest], game::fuse::read_replay)) {
            transaction.remove(days[oldest]);
        }
    }
}

} // namespace demo
