#include "demo/fuse/store/store.hpp"

#include "game/fuse/formats/replay_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>
#include <utility>

namespace demo {
namespace {

using game::fuse::Preferences;
using game::fuse::Replay;
using Name = DataFolder::Name;

constexpr std::string_view progress_file = "progress.txt";
constexpr std::string_view settings_file = "settings.txt";
constexpr std::string_view options_file = "options.txt";
constexpr std::string_view gardens_folder = "gardens";
constexpr std::string_view dailies_folder = "dailies";

bool is_better(const Replay& one, const Replay& other) {
    return std::pair{one.stars, one.score} > std::pair{other.stars, other.score};
}

bool is_valid(const GardenId& garden) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    return garden.is_daily ? game::fuse::parse_date(garden.name).has_value()
                           : !garden.name.empty() && std::ranges::all_of(garden.name, is_plain);
}

/// The garden whose best round the game would save under this name. The user chose any other name.
std::optional<GardenId> garden_of(const Name& file) {
    const GardenId garden{files::to_utf8(file.stem()), file.parent_path() == dailies_folder};
    return file.extension() == ".replay" && is_valid(garden) ? std::optional{garden} : std::nullopt;
}

bool is_own_text(const Name& file) {
    return file == progress_file || file == settings_file || file == options_file;
}

/// Whether the game gives this name to one of its files. A round of Score attack is `SCORE-HASH`.
bool is_own(const Name& file) {
    const std::string stem = files::to_utf8(file.stem());
    const bool is_score =
        stem.find('-') != stem.npos && stem.find_first_not_of("0123456789abcdef-") == stem.npos;
    return is_own_text(file) || (garden_of(file) && (is_score || file.has_parent_path()));
}

game::fuse::Bests& bests_for(const GardenId& garden, game::fuse::Progress& progress) {
    return garden.is_daily ? progress.dailies : progress.gardens;
}

Name round_file(const GardenId& garden) {
    if (!is_valid(garden)) {
        throw std::invalid_argument{files::quote(garden.name) + " cannot name a garden's file"};
    }
    return Name{garden.is_daily ? dailies_folder : gardens_folder} / (garden.name + ".replay");
}

} // namespace

Store::Store(const std::optional<std::filesystem::path>& folder, DataFolder::Report report)
    : report_{std::move(report)}, folder_{folder ? *folder : users_data_folder(),
                                          [this](const std::string& problem) { tell(problem); }} {
    delete_drafts();
    preferences_ = saved_preferences_ = read_preferences();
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
    return is_own_text(full.filename()) && lies_in({});
}

void Store::tell(const std::string& problem) {
    problem_ = problem;
    report_(problem);
}

void Store::reload() {
    table_.load();
    load_progress();
}

std::optional<std::size_t> Store::add(const Replay& replay) {
    if (replay.score <= 0) {
        return std::nullopt;
    }
    Transaction transaction{folder_};
    const std::optional<std::size_t> place = table_.add(replay);
    save(transaction);
    return place;
}

void Store::set_preferences(const Preferences& preferences) {
    if (std::exchange(preferences_, preferences) != preferences) {
        Transaction transaction{folder_};
        save(transaction);
    }
}

void Store::save_again() {
    if (!unsaved_.empty()) {
        Transaction transaction{folder_};
        save(transaction);
    }
}

void Store::save(Transaction& transaction) {
    const std::array saved{table_.save(transaction), save_gardens(transaction),
                           save_preferences(transaction)};
    unsaved_ = std::ranges::count(saved, false) > 0
                   ? "Not saved yet (quitting tries again): " + transaction.failure()
                   : "";
    if (!unsaved_.empty()) {
        report_(unsaved_);
    }
}

Preferences Store::read_preferences() {
    const Preferences options =
        folder_.read(options_file, game::fuse::read_options).value_or(Preferences{});
    const auto read = [&](std::istream& input) { return read_settings(input, options); };
    return folder_.read(settings_file, read).value_or(options);
}

bool Store::save_preferences(Transaction& transaction) {
    if (preferences_ == saved_preferences_) {
        return true;
    }
    const Preferences found = read_preferences();
    const Preferences& base = folder_.has(settings_file) ? found : saved_preferences_;
    if (!transaction.write(settings_file, with_changes(base, saved_preferences_, preferences_))) {
        return false;
    }
    transaction.remove(options_file); // The settings now hold all that it did.
    saved_preferences_ = preferences_;
    return true;
}

/// A draft exists only during a transaction, unless its copy of the game has died.
void Store::delete_drafts() {
    for (const std::string_view subfolder : {std::string_view{}, gardens_folder, dailies_folder}) {
        for (const Name& name : folder_.list(subfolder)) {
            if (files::is_draft(name) && is_own(name.parent_path() / name.stem().stem())) {
                Transaction{folder_}.remove(name);
            }
        }
    }
}

/// Checking a replay means playing it through, so only those that claim more than is known are.
void Store::load_progress() {
    folder_.read(progress_file, [this](std::istream& input) {
        read_progress(input, progress_);
        return true;
    });
    for (const std::string_view subfolder : {gardens_folder, dailies_folder}) {
        for (const Name& file : folder_.list(subfolder)) {
            const std::optional<GardenId> garden = garden_of(file);
            const auto stated =
                garden ? folder_.read(file, game::fuse::read_replay_heading) : std::nullopt;
            if (!stated) {
                continue;
            }
            game::fuse::Bests& bests = bests_for(*garden, progress_);
            const game::fuse::Best known = best_of(bests, garden->name);
            if (stated->stars > 0 && (stated->stars > known.stars || stated->score > known.score) &&
                folder_.read(file, game::fuse::read_replay)) {
                improve(bests, garden->name, {stated->stars, stated->score});
            }
        }
    }
}

bool Store::add_round(const GardenId& garden, Replay replay) {
    Transaction transaction{folder_};
    load_progress();
    const std::optional<SavedRound> known = round_in(garden);
    game::fuse::Bests& bests = bests_for(garden, progress_);
    const bool is_best = improve(bests, garden.name, {replay.stars, replay.score});
    const bool is_kept = !known || is_better(replay, known->replay);
    if (is_kept) {
        replay.date = replay.date ? replay.date : game::fuse::parse_date(today());
        unsaved_rounds_[round_file(garden)] = replay;
    }
    // The highest score may be that of a round which is not kept, since it has fewer stars.
    has_unsaved_figure_ = has_unsaved_figure_ ||
                          (is_kept ? replay.score < best_of(bests, garden.name).score : is_best);
    save(transaction);
    return is_best;
}

bool Store::save_gardens(Transaction& transaction) {
    if (unsaved_rounds_.empty() && !has_unsaved_figure_) {
        return true;
    }
    load_progress();
    const bool has_progress = transaction.write(progress_file, progress_);
    has_unsaved_figure_ = has_unsaved_figure_ && !has_progress;
    std::erase_if(unsaved_rounds_, [&](const auto& unsaved) {
        const auto& [file, replay] = unsaved;
        const auto found = folder_.read(file, game::fuse::read_replay);
        return (found && !is_better(replay, *found)) || transaction.write(file, replay);
    });
    if (has_progress) {
        prune_dailies(transaction);
    }
    return unsaved_rounds_.empty() && !has_unsaved_figure_;
}

std::optional<SavedRound> Store::round_in(const GardenId& garden) {
    const Name file = round_file(garden);
    std::optional<Replay> replay = folder_.read(file, game::fuse::read_replay);
    if (unsaved_rounds_.contains(file) &&
        (!replay || is_better(unsaved_rounds_.at(file), *replay))) {
        replay = unsaved_rounds_.at(file);
    }
    return replay ? std::optional{saved_round(folder_, file, *replay)} : std::nullopt;
}

void Store::prune_dailies(Transaction& transaction) {
    std::vector<Name> days = folder_.list(dailies_folder);
    std::erase_if(days, [](const Name& file) { return !garden_of(file); });
    // Each new day pushes out one old day, so two at a time keep up without a noticeable wait.
    for (std::size_t oldest = 0; oldest < 2 && oldest + dailies_kept < days.size(); ++oldest) {
        if (folder_.read(days[oldest], game::fuse::read_replay)) {
            transaction.remove(days[oldest]);
        }
    }
}

} // namespace demo
