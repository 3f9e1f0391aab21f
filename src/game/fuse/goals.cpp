#include "game/fuse/goals.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/pests.hpp"

#include <algorithm>
#include <cctype>

namespace game::fuse {
namespace {

using Kind = Condition::Kind;

template <class Items, class Test>
int count(const Items& items, Test test) {
    return static_cast<int>(std::ranges::count_if(items, test));
}

template <class Test>
int count_cells(Test test) {
    int found = 0;
    for_each_cell([&](Point cell) { found += test(cell) ? 1 : 0; });
    return found;
}

int pests_left(const World& world) {
    return count(world.pests, [&](const Pest& pest) { return !is_friend(world, pest); });
}

int bombs_lying(const World& world) {
    return count_cells([&](Point cell) { return world.pickups[cell] == Pickup::bomb; });
}

Standing at_least(int value, int target) {
    return {value, target, value >= target};
}

Standing at_most(int value, int target) {
    return {value, target, value <= target};
}

Standing all_of(int total, int left) {
    return at_least(total - left, total);
}

Standing plants_cleared(const World& world) {
    return all_of(
        count(world.plots, [](const Plot& plot) { return pops(plot.plant); }),
        count(world.plots, [](const Plot& plot) { return pops(plot.plant) && plot.grown; }));
}

Standing pests_caught(const World& world) {
    const int total = count_cells([&](Point cell) {
        const std::optional<Creature> creature = world.garden->tiles[cell].creature;
        return creature == Creature::snail || creature == Creature::beetle;
    });
    return all_of(total, pests_left(world));
}

Standing pickups_collected(const World& world) {
    return all_of(
        count_cells([&](Point cell) { return world.garden->tiles[cell].pickup != Pickup::none; }),
        count_cells([&](Point cell) { return world.pickups[cell] != Pickup::none; }));
}

int largest_chain(const World& world) {
    int largest = 0;
    const auto measure = [&](const Chain& chain) { largest = std::max(largest, chain.removed); };
    std::ranges::for_each(world.settled, measure);
    std::ranges::for_each(world.chains, measure);
    return largest;
}

/// A bomb that removes nothing does not count as a chain.
int chains_started(const World& world) {
    return count(world.settled, &Chain::removed) + count(world.chains, &Chain::removed);
}

int daisies_standing(const World& world) {
    return count(world.plots,
                 [](const Plot& plot) { return plot.plant == Plant::daisy && plot.grown; });
}

/// Being hurt counts as time taken, as it does on the clock.
int seconds_taken(const World& world) {
    return (world.frames_played + world.times_hurt * world.rules.penalty_frames + fps - 1) / fps;
}

const Condition* broken_limit(const World& world) {
    for (const Condition& condition : world.garden->goal) {
        if (condition.is_limit() && !standing(world, condition).met) {
            return &condition;
        }
    }
    return nullptr;
}

/// Whether a part of the goal is still to be met that only a blast can meet.
bool needs_bombs(const World& world) {
    return std::ranges::any_of(world.garden->goal, [&](Condition goal) {
        return goal.kind != Kind::pickups && !standing(world, goal).met;
    });
}

/// No chain can grow beyond this: all that burns, joined by all that is left.
Chain greatest_chain(const World& world) {
    const auto unlit = [](const Plot& plot) { return plot.grown && plot.link.chain == nullptr; };
    Chain all{.removed = count(world.plots, unlit) + world.rules.pest_worth * pests_left(world),
              .depth = count(world.plots, &Plot::grown) + world.player.stock.value_or(0) +
                       static_cast<int>(world.bombs.size()) + bombs_lying(world)};
    for (const Chain& chain : world.chains) {
        all.removed += chain.removed;
        all.depth += chain.depth;
    }
    return all;
}

std::string counted(int number, const char* one, const char* many) {
    return std::to_string(number) + ' ' + (number == 1 ? one : many);
}

std::string in_lower_case(std::string order) {
    order.front() = static_cast<char>(std::tolower(order.front()));
    return order;
}

} // namespace

Standing standing(const World& world, Condition condition) {
    switch (condition.kind) {
    case Kind::clear:
        return plants_cleared(world);
    case Kind::pests:
        return pests_caught(world);
    case Kind::pickups:
        return pickups_collected(world);
    case Kind::chain:
        return at_least(largest_chain(world), condition.amount);
    case Kind::score:
        return at_least(world.score, condition.amount);
    case Kind::daisies:
        return at_least(daisies_standing(world), condition.amount);
    case Kind::bombs:
        return at_most(world.bombs_dropped, condition.amount);
    case Kind::chains:
        return at_most(chains_started(world), condition.amount);
    case Kind::seconds:
        return at_most(seconds_taken(world), condition.amount);
    case Kind::unhurt:
        break;
    }
    return at_most(world.times_hurt, 0);
}

std::string describe(Condition condition) {
    const int amount = condition.amount;
    switch (condition.kind) {
    case Kind::clear:
        return "Clear every bed";
    case Kind::pests:
        return "Catch every pest";
    case Kind::pickups:
        return "Collect every pickup";
    case Kind::chain:
        return "Make a chain of " + std::to_string(amount);
    case Kind::score:
        return "Score " + std::to_string(amount);
    case Kind::daisies:
        return "Keep " + counted(amount, "daisy", "daisies");
    case Kind::bombs:
        return "Use only " + counted(amount, "bomb", "bombs");
    case Kind::chains:
        return "Do it in " + counted(amount, "chain", "chains");
    case Kind::seconds:
        return "Finish in " + counted(amount, "second", "seconds");
    case Kind::unhurt:
        break;
    }
    return "Stay unhurt";
}

std::string goal_text(const Garden& garden) {
    std::string text;
    for (const Condition condition : garden.goal) {
        text += text.empty() ? describe(condition) : " and " + in_lower_case(describe(condition));
    }
    return text;
}

std::string outcome_text(const World& world) {
    switch (world.outcome) {
    case Outcome::won:
        return "Garden won";
    case Outcome::out_of_time:
        return "Out of time";
    case Outcome::out_of_bombs:
        return "Out of bombs";
    case Outcome::broke_limit:
        return "You had to " + in_lower_case(describe(*broken_limit(world)));
    case Outcome::playing:
        break;
    }
    return {};
}

int most_frames(const World& world) {
    const int pickups = count_cells([&](Point cell) {
        return world.garden != nullptr && world.garden->tiles[cell].pickup == Pickup::time;
    });
    return world.frames_given + pickups * world.rules.garden.pickup_frames;
}

Outcome judge(const World& world) {
    const bool time_up = world.frames_left <= 0;
    if (world.garden == nullptr) {
        return time_up ? Outcome::out_of_time : Outcome::playing;
    }
    if (broken_limit(world) != nullptr) {
        return Outcome::broke_limit;
    }
    if (burning(world) && !time_up) {
        return Outcome::playing;
    }
    bool met = true;
    bool for_score = false;
    for (const Condition condition : world.garden->goal) {
        met = met && standing(world, condition).met;
        for_score = for_score || condition.kind == Kind::score;
    }
    // A garden that is played for a score goes on while the player can still add to it.
    const bool spent = bombs_in_hand(world) <= 0 && bombs_lying(world) == 0;
    if (met && (time_up || spent || !for_score || plants_cleared(world).met)) {
        return Outcome::won;
    }
    if (time_up) {
        return Outcome::out_of_time;
    }
    return spent && needs_bombs(world) ? Outcome::out_of_bombs : Outcome::playing;
}

bool out_of_reach(const World& world, Condition condition) {
    const int amount = condition.amount;
    if (standing(world, condition).met) {
        // A limit that is used up still holds, but will not once the goal is met.
        const bool used_up =
            (condition.kind == Kind::bombs && world.bombs_dropped == amount && !burning(world)) ||
            (condition.kind == Kind::chains && count(world.settled, &Chain::removed) == amount);
        return used_up && needs_bombs(world);
    }
    const Chain most = greatest_chain(world);
    return condition.is_limit() || world.outcome != Outcome::playing ||
           (condition.kind == Kind::chain && most.removed < amount) ||
           (condition.kind == Kind::score && world.score + most.points() < amount);
}

bool is_lost(const World& world) {
    const auto is_beyond = [&](Condition goal) { return out_of_reach(world, goal); };
    return world.garden != nullptr &&
           (world.outcome > Outcome::won || std::ranges::any_of(world.garden->goal, is_beyond));
}

std::string hurt_text(const World& world) {
    const int blasts = world.times_hurt - world.times_bitten;
    std::string causes = blasts > 0 ? counted(blasts, "blast", "blasts") + " of your own" : "";
    if (world.times_bitten > 0) {
        causes += blasts > 0 ? " and " : "";
        causes += counted(world.times_bitten, "beetle's bite", "beetles' bites");
    }
    return causes.empty() ? "" : "Hurt by " + causes;
}

std::array<bool, max_stars> stars_met(const World& world) {
    const bool won = world.outcome == Outcome::won;
    return {won, won && standing(world, world.garden->stars[0]).met,
            won && standing(world, world.garden->stars[1]).met};
}

int stars_won(const World& world) {
    return static_cast<int>(std::ranges::count(stars_met(world), true));
}

} // namespace game::fuse
