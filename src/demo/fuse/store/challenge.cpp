#include "demo/fuse/store/challenge.hpp"

#include "game/fuse/daily.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/formats/gardens.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace game::fuse;

std::string record_score(Store& store, const Replay& round) {
    const std::optional<std::size_t> place = store.add(round);
    if (!place) {
        return round.score > 0 ? "Deeper chains score far more" : "Try a bomb at the end of a bed";
    }
    return place == 1 ? "A new best score!" : fmt::format("Number {} of your best ten", *place);
}

std::string advice_after(Outcome loss, int speed) {
    if (loss == Outcome::out_of_bombs) {
        return "Check the forecast before you spend a bomb";
    }
    return loss == Outcome::out_of_time && speed == 100
               ? "Too fast? You can lower the game speed in Options"
               : "Look again: the garden is the same on every try";
}

std::string first_win_text(const Store& store, std::size_t index) {
    const std::vector<Garden>& gardens = built_in_gardens();
    return index + 1 < gardens.size()
               ? fmt::format("{} is now open", gardens[index + 1].title)
               : fmt::format("Every garden is won, with {} stars!", star_tally(store.progress()));
}

/// It is for a built-in or a daily garden.
GardenId id_of(const Challenge& challenge) {
    const bool is_daily = challenge.kind == Challenge::Kind::daily;
    return {is_daily ? challenge.date : challenge.garden->name, is_daily};
}

Best best_in(const Progress& progress, const GardenId& garden) {
    return best_of(garden.is_daily ? progress.dailies : progress.gardens, garden.name);
}

} // namespace

Challenge built_in_challenge(std::size_t index) {
    return {
        .kind = Challenge::Kind::built_in, .garden = built_in_gardens().at(index), .index = index};
}

Challenge daily_challenge(const std::string& date) {
    return {.kind = Challenge::Kind::daily,
            .garden = daily_garden(parse_date(date).value()),
            .date = date};
}

Challenge custom_challenge(const std::filesystem::path& file) {
    const auto read = [&](std::istream& text) {
        return read_garden(text, files::to_utf8(file.stem()));
    };
    return {.kind = Challenge::Kind::custom, .garden = files::read_file(file, read)};
}

Challenge challenge_of(const Replay& replay) {
    return {.kind = replay.garden ? Challenge::Kind::custom : Challenge::Kind::score_attack,
            .seed = replay.seed,
            .garden = replay.garden};
}

bool is_open(const Progress& progress, std::size_t index) {
    const auto won = [&](std::size_t which) {
        return best_of(progress.gardens, built_in_gardens().at(which).name).stars > 0;
    };
    return index == 0 || won(index - 1) || won(index);
}

std::string star_tally(const Progress& progress) {
    int stars = 0;
    for (const Garden& garden : built_in_gardens()) {
        stars += best_of(progress.gardens, garden.name).stars;
    }
    return fmt::format("{} of {}", stars, std::ssize(built_in_gardens()) * max_stars);
}

std::optional<SavedRound> best_round_in(Store& store, const Challenge& challenge) {
    const bool is_kept =
        challenge.kind == Challenge::Kind::built_in || challenge.kind == Challenge::Kind::daily;
    const bool is_won = is_kept && best_in(store.progress(), id_of(challenge)).stars > 0;
    return is_won ? store.round_in(id_of(challenge)) : std::nullopt;
}

std::string record(Store& store, const Challenge& challenge, const Replay& round, Outcome outcome) {
    if (challenge.kind == Challenge::Kind::score_attack) {
        return record_score(store, round);
    }
    if (round.stars == 0) {
        return advice_after(outcome, store.preferences().speed);
    }
    if (challenge.kind == Challenge::Kind::custom) {
        return "Rounds in a garden from a file are not saved";
    }
    const Best before = best_in(store.progress(), id_of(challenge));
    const bool improved = store.add_round(id_of(challenge), round);
    if (challenge.kind == Challenge::Kind::built_in && before.stars == 0) {
        return first_win_text(store, challenge.index);
    }
    return improved ? "A new best!" : fmt::format("Your best score here is {}", before.score);
}

} // namespace demo
