#include "demo/fuse/store/score_table.hpp"

#include "files/record_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

namespace demo {
namespace {

using game::fuse::Replay;
using Name = DataFolder::Name;

/// A file is played through before it is deleted, so a crowded folder is thinned a little at a
/// time.
constexpr std::size_t most_deleted_at_once = 8;

/// The negated score and the hash. Lower is better, and every copy of the game breaks ties alike.
using Rank = std::pair<std::int64_t, std::uint64_t>;

Rank rank_of(const Replay& replay) {
    return {-std::int64_t{replay.score}, replay.hash};
}

/// A file, and the rank that it states.
struct Claim {
    Rank rank;
    Name name;
};

/// Reads only as far as the score and the hash. If they are not found, the rank is the best of all,
/// so that the file gets a full reading, which says what is wrong with it.
Rank stated_rank(std::istream& input) {
    try {
        text::RecordReader reader{
            input, {"fuse-replay", std::numeric_limits<int>::max(), std::uint64_t{1} << 16}};
        while (const auto record = reader.next()) {
            if (record->key == "score") {
                const std::int64_t score = reader.number<int>(record->value);
                return {-score, reader.field<std::uint64_t>("hash", 16)};
            }
        }
    } catch (const text::FormatError&) {
    }
    return {std::numeric_limits<std::int64_t>::min(), 0};
}

/// The best comes first, and of equals the one with the shortest name.
std::vector<Claim> claims_in(DataFolder& folder) {
    std::vector<Claim> claims;
    for (const Name& name : folder.list()) {
        if (name.extension() == ".replay") {
            if (const auto rank = folder.read(name, stated_rank)) {
                claims.push_back({*rank, name});
            }
        }
    }
    std::ranges::sort(claims, {}, [](const Claim& claim) {
        return std::tuple{claim.rank, claim.name.native().size(), claim.name.native()};
    });
    return claims;
}

/// A garden's replay that the user keeps in the folder has no place in the table.
std::optional<Replay> read_score_attack(DataFolder& folder, const Name& name) {
    std::optional<Replay> replay = folder.read(name, game::fuse::read_replay);
    return replay && replay->garden ? std::nullopt : std::move(replay);
}

std::string stem_for(Rank rank) {
    return fmt::format("{:06}-{}", -rank.first, game::fuse::hash_text(rank.second));
}

/// If a file has the usual name, such as a damaged one, this adds a number.
Name free_name(const DataFolder& folder, Rank rank) {
    Name name = stem_for(rank) + ".replay";
    for (int copy = 2; folder.has(name); ++copy) {
        name = fmt::format("{}-{}.replay", stem_for(rank), copy);
    }
    return name;
}

/// Whether the name is one that `free_name` gives, and so was not chosen by the user.
bool named_by_game(const Claim& claim) {
    if (claim.rank.first < std::numeric_limits<int>::min()) {
        return false;
    }
    const std::string stem = to_utf8(claim.name.stem());
    const std::string usual = stem_for(claim.rank);
    return stem == usual || (stem.starts_with(usual + '-') &&
                             stem.find_first_not_of("0123456789", usual.size() + 1) == stem.npos);
}

} // namespace

std::string ScoreTable::date_of(const Replay& replay) const {
    const auto found = dates_.find(replay.hash);
    return found == dates_.end() ? today() : found->second;
}

void ScoreTable::load() {
    for (const auto& [rank, name] : claims_in(folder_)) {
        if (rounds_.size() == size && rank >= rank_of(rounds_.back())) {
            return;
        }
        if (!std::ranges::binary_search(rounds_, rank, {}, rank_of)) {
            if (const auto replay = read_score_attack(folder_, name)) {
                insert(*replay, folder_.date_of(name));
            }
        }
    }
}

std::optional<std::size_t> ScoreTable::add(const Replay& replay) {
    if (replay.score <= 0) {
        return std::nullopt;
    }
    const Rank rank = rank_of(replay);
    const auto place = [&] {
        return static_cast<std::size_t>(std::ranges::lower_bound(rounds_, rank, {}, rank_of) -
                                        rounds_.begin());
    };
    const auto is_due = [&] {
        load();
        return place() < size && !std::ranges::binary_search(rounds_, rank, {}, rank_of);
    };
    // The slow work is done without the lock. With it, only the newest files are left to read.
    if (is_due()) {
        folder_.change([&] {
            if (is_due()) {
                folder_.write(free_name(folder_, rank), to_text(replay));
            }
        });
        prune();
    }
    insert(replay, today());
    return place() < size ? std::optional{place() + 1} : std::nullopt;
}

void ScoreTable::insert(const Replay& replay, const std::string& date) {
    const auto place = std::ranges::lower_bound(rounds_, rank_of(replay), {}, rank_of);
    if (place == rounds_.end() || rank_of(*place) != rank_of(replay)) {
        rounds_.insert(place, replay);
        rounds_.resize(std::min(rounds_.size(), size));
        dates_[replay.hash] = date;
    }
}

/// Deletes second copies, and rounds that ten better files outrank. It goes by what is on the disk,
/// and spares any file that the user has named or that cannot be read. Every copy of the game
/// would delete the same files, so it needs no lock.
void ScoreTable::prune() {
    std::vector<Claim> claims = claims_in(folder_);
    std::erase_if(claims, [](const Claim& claim) { return !named_by_game(claim); });
    if (claims.size() <= size &&
        std::ranges::adjacent_find(claims, {}, &Claim::rank) == claims.end()) {
        return;
    }
    std::set<Rank> kept;
    std::size_t deleted = 0;
    for (const auto& [rank, name] : claims) {
        if (deleted == most_deleted_at_once || !read_score_attack(folder_, name)) {
            continue;
        }
        if (kept.size() == size || !kept.insert(rank).second) {
            folder_.remove(name);
            ++deleted;
        }
    }
}

} // namespace demo
