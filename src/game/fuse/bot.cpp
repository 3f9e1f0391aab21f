#include "game/fuse/bot.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/estimate.hpp"

#include <algorithm>

namespace game::fuse {
namespace {

/// The bot reacts about as often as a very quick player could.
constexpr int reaction_frames = 3;
/// The bot does not spend a bomb on fewer points than this.
constexpr int worthwhile_points = 60;
constexpr int frames_to_flee = 30;

} // namespace

Buttons walking(Point way) {
    Buttons buttons;
    buttons.set(Button::left, way.x < 0);
    buttons.set(Button::right, way.x > 0);
    buttons.set(Button::up, way.y < 0);
    buttons.set(Button::down, way.y > 0);
    return buttons;
}

Bot::Bot(Round& round, std::uint32_t seed)
    : world_{round.world()}, random_{seed}, scope_{round.world().round.child()} {
    scope_.every(updater::Frames{reaction_frames}, [this, &round] {
        down_.change_to(aim_for_chains(), round.input(), updater::TimePoint::min());
    });
}

Buttons Bot::aim_for_chains() {
    if (goal_ == cell_at(world_.player.at())) {
        goal_.reset();
        Buttons buttons;
        buttons.set(Button::bomb);
        return buttons;
    }
    if (!world_.chains.empty()) {
        goal_.reset(); // The beds are about to change.
    } else if (!goal_ && (down_[Button::bomb] || random_.below(4) == 0)) {
        goal_ = choose_cell();
    }
    return walking(steer());
}

/// Of the cells that the bot can get to in time, the one where another bomb adds the most.
std::optional<Point> Bot::choose_cell() const {
    if (bombs_in_hand(world_) == 0) {
        return std::nullopt;
    }
    Grid<Plant> plants;
    for (const Plot& plot : world_.plots) {
        plants[cell_at(plot.at())] = plot.grown ? plot.plant : Plant::none;
    }
    std::vector<Point> bombs;
    for (const Bomb& bomb : world_.bombs) {
        bombs.push_back(bomb.at());
    }
    const Estimate without = estimate(world_.rules, plants, bombs);
    bombs.emplace_back();
    const bool first = world_.bombs.empty();
    const int frames =
        first ? world_.rules.fuse_frames : world_.frames_until(world_.bombs.front().fuse);
    std::optional<Point> best;
    int best_points = without.points() + worthwhile_points;
    for_each_cell([&](Point cell) {
        const int walk = distance(world_.player.at(), middle_of(cell)) / world_.rules.player_speed;
        if (walk < frames && (first || without.reached[cell])) {
            bombs.back() = middle_of(cell);
            const int points = estimate(world_.rules, plants, bombs).points() - walk / 4;
            if (points > best_points) {
                best = cell;
                best_points = points;
            }
        }
    });
    return best;
}

Point Bot::steer() const {
    const Point here = world_.player.at();
    const auto cost = [&](Point way) {
        const Point next = inside_fence(
            toward(here, here + way * cell_size, world_.rules.player_speed * reaction_frames));
        return danger_at(next) + (goal_ ? distance(next, middle_of(*goal_)) : 0);
    };
    constexpr std::array<Point, 9> ways{
        {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    return std::ranges::min(ways, {}, cost);
}

int Bot::danger_at(Point position) const {
    const auto nearness = [&](const Actor& threat, int reach) {
        return 4 * std::max(reach - distance(position, threat.at()), 0);
    };
    int danger = 0;
    for (const Bomb& bomb : world_.bombs) {
        const bool soon = !goal_ || world_.frames_until(bomb.fuse) < frames_to_flee;
        danger += soon ? nearness(bomb, bomb.reach + cell_size / 2) : 0;
    }
    for (const Pest& pest : world_.pests) {
        danger += pest.kind == Creature::beetle ? nearness(pest, cell_size * 3 / 2) : 0;
    }
    return danger;
}

} // namespace game::fuse
