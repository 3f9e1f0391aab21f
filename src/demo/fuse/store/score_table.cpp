#include "demo/fuse/store/score_table.hpp"

#include "game/fuse/formats/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

namespace demo {
namespace {

using game::fuse::Replay;
using Name = DataFolder::Name;

/// A file is played through before it is deleted, so a crowded folder is thinned a little at a
/// time.
constexpr std::size_t most_deleted_at_once = 8;

/// Lower is better, and every copy of the game breaks ties alike.
std::pair<std::int64_t, std::uint64_t> rank_of(const Replay& replay) {
    return {-std::int64_t{replay.score}, replay.hash};
}

std::string stem_for(const Replay& replay) {
    return fmt::format("{:06}-{}", replay.score, game::fuse::hash_text(replay.hash));
}

/// If a file has the usual name, such as a damaged one, this adds a number.
Name free_name(const DataFolder& folder, const Replay& replay) {
    Name name = stem_for(replay) + ".replay";
    for (int copy = 2; folder.has(name); ++copy) {
        name = fmt::format("{}-{}.replay", stem_for(replay), copy);
    }
    return name;
}

/// Whether the name is none that `free_name` gives.
bool named_by_user(const Name& name, const Replay& replay) {
    const std::string stem = files::to_utf8(name.stem());
    const std::string usual = stem_for(replay);
    return stem != usual && (!stem.starts_with(usual + '-') ||
                             stem.find_first_not_of("0123456789", usual.size() + 1) != stem.npos);
}

/// A file that says that it holds a round of Score attack, and the result that it states.
struct Claim {
    Replay stated;
    Name name;
    bool renamed;
};

/// The best comes first, and of equals the one with the game's own name.
std::vector<Claim> claims_in(DataFolder& folder) {
    std::vector<Claim> claims;
    for (const Name& name : folder.list()) {
        if (name.extension() != ".replay") {
            continue;
        }
        const auto stated = folder.read(name, game::fuse::read_replay_heading);
        if (stated && stated->rules == game::fuse::rules_1.version) {
            claims.push_back({*stated, name, named_by_user(name, *stated)});
        }
    }
    std::ranges::stable_sort(claims, {}, [](const Claim& claim) {
        return std::tuple{rank_of(claim.stated), claim.renamed, claim.name.native().size()};
    });
    return claims;
}

} // namespace

SavedRound saved_round(const DataFolder& folder, const Name& file, Replay replay) {
    std::string date = replay.date ? game::fuse::date_text(*replay.date) : folder.date_of(file);
    return {std::move(replay), std::move(date), file};
}

void ScoreTable::load() {
    for (const Claim& claim : claims_in(folder_)) {
        if (!would_enter(claim.stated)) {
            continue;
        }
        if (const auto replay = folder_.read(claim.name, game::fuse::read_replay)) {
            insert(saved_round(folder_, claim.name, *replay));
        }
    }
}

std::optional<std::size_t> ScoreTable::add(Replay replay) {
    load();
    if (would_enter(replay)) {
        replay.date = game::fuse::parse_date(today());
        insert(saved_round(folder_, {}, replay));
    }
    return place_of(replay) < size ? std::optional{place_of(replay) + 1} : std::nullopt;
}

bool ScoreTable::save(Transaction& transaction) {
    bool wrote = false;
    for (SavedRound& round : rounds_) {
        if (round.file.empty()) {
            const Name name = free_name(folder_, round.replay);
            if (!transaction.write(name, round.replay)) {
                return false;
            }
            round.file = name;
            wrote = true;
        }
    }
    if (wrote) {
        prune(transaction);
    }
    return true;
}

std::size_t ScoreTable::place_of(const Replay& replay) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        rounds_, [&](const SavedRound& round) { return rank_of(round.replay) < rank_of(replay); }));
}

bool ScoreTable::would_enter(const Replay& replay) const {
    const std::size_t place = place_of(replay);
    return place < rounds_.size() ? rank_of(rounds_[place].replay) != rank_of(replay)
                                  : place < size;
}

void ScoreTable::insert(SavedRound round) {
    const auto place = static_cast<std::ptrdiff_t>(place_of(round.replay));
    rounds_.insert(rounds_.begin() + place, std::move(round));
    rounds_.resize(std::min(rounds_.size(), size));
}

/// Deletes second copies and outranked rounds, but only while the whole table is safe on the disk.
/// It spares any file that the user has named or that cannot be read.
void ScoreTable::prune(Transaction& transaction) {
    const auto on_disk = [this](const SavedRound& round) { return folder_.has(round.file); };
    if (!std::ranges::all_of(rounds_, on_disk)) {
        return;
    }
    std::size_t deleted = 0;
    for (const Claim& claim : claims_in(folder_)) {
        const bool spare = !claim.renamed && !would_enter(claim.stated) &&
                           std::ranges::count(rounds_, claim.name, &SavedRound::file) == 0;
        if (spare && deleted < most_deleted_at_once &&
            folder_.read(claim.name, game::fuse::read_replay)) {
            transaction.remove(claim.name);
            ++deleted;
        }
    }
}

} // namespace demo
