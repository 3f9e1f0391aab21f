#include "demo/fuse/store/store.hpp"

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
    Preferences (*read)(std::istream&, Preferences others);
};

constexpr std::array<PreferencesFile, 2> preferences_files{
    {{"options.txt", game::fuse::to_text, game::fuse::read_preferences},
     {"settings.txt", game::fuse::settings_text, game::fuse::read_settings}}};

/// Returns `others` with the file's part read over it, or nothing if the file cannot be read.
std::optional<Preferences> load(DataFolder& folder, const PreferencesFile& file,
                                const Preferences& others) {
    if (!folder.has(file.name)) {
        return others;
    }
    return folder.read(file.name, [&](std::istream& input) { return file.read(input, others); });
}

Name round_file(const Name& subfolder, const std::string& name) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    if (name.empty() || !std::ranges::all_of(name, is_plain)) {
        throw std::invalid_argument{text::quote(name) + " cannot name a garden's file"};
    }
    return subfolder / (name + ".replay");
}

/// Whether the name has the form 2026-12-25.replay, and so was not chosen by the user.
bool is_dated(const Name& name) {
    std::string form = to_utf8(name.filename());
    std::ranges::replace_if(
        form, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    return form == "0000-00-00.replay";
}

} // namespace

Store::Store(const std::optional<std::filesystem::path>& folder, Report report)
    : folder_{folder ? *folder : users_data_folder(), std::move(report)} {
    for (const std::string_view subfolder : {std::string_view{}, gardens_folder, dailies_folder}) {
        folder_.sweep(subfolder);
    }
    for (const PreferencesFile& file : preferences_files) {
        preferences_ = load(folder_, file, preferences_).value_or(preferences_);
    }
    reload();
}

bool Store::owns(const std::optional<std::filesystem::path>& folder,
                 const std::filesystem::path& file) {
    const Name full = full_path(file);
    const auto lies_in = [&](const Name& subfolder) {
        const Name root = folder ? *folder : users_data_folder();
        return !root.empty() && full == full_path(root / subfolder / full.filename());
    };
    if (full.extension() == ".replay") {
        return lies_in({}) || lies_in(gardens_folder) || lies_in(dailies_folder);
    }
    const std::string name = to_utf8(full.filename());
    return (name == progress_file ||
            std::ranges::count(preferences_files, name, &PreferencesFile::name) > 0) &&
           lies_in({});
}

void Store::reload() {
    table_.load();
    load_progress();
}

bool Store::add_garden(const std::string& name, const Replay& replay) {
    return add_round(progress_.gardens, gardens_folder, name, replay);
}

bool Store::add_daily(const std::string& date, const Replay& replay) {
    const bool is_best = add_round(progress_.dailies, dailies_folder, date, replay);
    prune_dailies();
    return is_best;
}

std::optional<SavedRound> Store::garden_round(const std::string& name) {
    return round_in(round_file(gardens_folder, name));
}

std::optional<SavedRound> Store::daily_round(const std::string& date) {
    return round_in(round_file(dailies_folder, date));
}

void Store::set_preferences(const Preferences& preferences) {
    for (const PreferencesFile& file : preferences_files) {
        if (file.to_text(preferences) == file.to_text(preferences_)) {
            continue;
        }
        folder_.change([&] {
            if (const auto saved = load(folder_, file, preferences_)) {
                folder_.write(file.name,
                              file.to_text(with_changes(*saved, preferences_, preferences)));
            }
        });
    }
    preferences_ = preferences;
}

bool Store::add_round(game::fuse::Bests& bests, const Name& subfolder, const std::string& name,
                      Replay replay) {
    const Name file = round_file(subfolder, name);
    load_progress();
    const bool is_best = improve(bests, name, {replay.stars, replay.score});
    folder_.change([this] {
        if (load_progress()) {
            folder_.write(progress_file, to_text(progress_));
        }
    });

    const auto beats = [&](const Replay& other) {
        return std::pair{replay.stars, replay.score} > std::pair{other.stars, other.score};
    };
    if (const auto known = round_in(file); !known || beats(known->replay)) {
        replay.date = replay.date ? replay.date : game::fuse::parse_date(today());
        unsaved_[file] = replay;
        folder_.change([&] {
            const auto saved = folder_.read(file, game::fuse::read_replay);
            if (saved ? beats(*saved) : !folder_.has(file)) {
                folder_.write(file, to_text(replay));
                unsaved_.erase(file);
            }
        });
    }
    return is_best;
}

std::optional<SavedRound> Store::round_in(const Name& file) {
    const auto unsaved = unsaved_.find(file);
    const std::optional<Replay> replay =
        unsaved != unsaved_.end() ? unsaved->second : folder_.read(file, game::fuse::read_replay);
    if (!replay) {
        return std::nullopt;
    }
    return SavedRound{*replay,
                      replay->date ? game::fuse::date_text(*replay->date) : folder_.date_of(file)};
}

bool Store::load_progress() {
    const auto saved = folder_.read(progress_file, game::fuse::read_progress);
    if (saved) {
        merge(progress_, *saved);
    }
    return saved || !folder_.has(progress_file);
}

void Store::prune_dailies() {
    std::vector<Name> files = folder_.list(dailies_folder);
    std::erase_if(files, [](const Name& name) { return !is_dated(name); });
    // Each new day pushes out one old day, so two at a time keep up without a noticeable wait.
    for (std::size_t oldest = 0; oldest < 2 && oldest + dailies_kept < files.size(); ++oldest) {
        if (folder_.read(files[oldest], game::fuse::read_replay)) {
            folder_.remove(files[oldest]);
        }
    }
}

} // namespace demo
