#include "demo/fuse/store/challenge.hpp"

#include "game/fuse/formats/gardens.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace game::fuse;
using Kind = Challenge::Kind;

std::string record_score(Store& store, const Replay& round) {
    const std::optional<std::size_t> place = store.add(round);
    if (!place) {
        return round.score > 0 ? "Longer chains score far more" : "Try a bomb at the end of a bed";
    }
    return place == 1 ? "A new best score!" : fmt::format("Number {} of your best ten", *place);
}

std::string first_win_text(const Store& store, std::size_t index) {
    const std::vector<Garden>& gardens = built_in_gardens();
    return index + 1 < gardens.size()
               ? fmt::format("{} is now open", gardens[index + 1].title)
               : fmt::format("Every garden is won, with {} stars!", star_tally(store.progress()));
}

} // namespace

Challenge built_in_challenge(std::size_t index) {
    return {.kind = Kind::built_in, .garden = built_in_gardens().at(index), .index = index};
}

Challenge daily_challenge(const std::string& date) {
    return {.kind = Kind::daily, .garden = daily_garden(parse_date(date).value()), .date = date};
}

Challenge challenge_of(const Replay& replay) {
    return {.kind = replay.garden ? Kind::custom : Kind::score_attack,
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

Best best_in(const Store& store, const Challenge& challenge) {
    switch (challenge.kind) {
    case Kind::score_attack:
        return {.score = store.best_score()};
    case Kind::built_in:
        return best_of(store.progress().gardens, challenge.garden->name);
    case Kind::daily:
        return best_of(store.progress().dailies, challenge.date);
    case Kind::custom:
        break;
    }
    return {};
}

std::optional<SavedRound> best_round_in(Store& store, const Challenge& challenge) {
    if (best_in(store, challenge).stars == 0) {
        return std::nullopt;
    }
    return challenge.kind == Kind::daily ? store.daily_round(challenge.date)
                                         : store.garden_round(challenge.garden->name);
}

std::string record(Store& store, const Challenge& challenge, const Replay& round) {
    if (challenge.kind == Kind::score_attack) {
        return record_score(store, round);
    }
    if (round.stars == 0) {
        return store.preferences().speed == 100
                   ? "Too fast? You can lower the game speed in Options"
                   : "Look again: the garden is the same on every try";
    }
    if (challenge.kind == Kind::custom) {
        return "Rounds in a garden from a file are not saved";
    }
    const Best before = best_in(store, challenge);
    const bool improved = challenge.kind == Kind::daily
                              ? store.add_daily(challenge.date, round)
                              : store.add_garden(challenge.garden->name, round);
    if (challenge.kind == Kind::built_in && before.stars == 0) {
        return first_win_text(store, challenge.index);
    }
    return improved ? "A new best!" : fmt::format("Your best score here is {}", before.score);
}

} // namespace demo
