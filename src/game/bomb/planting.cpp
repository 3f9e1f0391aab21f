#include "game/bomb/planting.hpp"

#include "game/bomb/lawn.hpp"

#include <array>

namespace game::bomb {
namespace {

// The first bomb's victims are two rings of flowers, and three walkers among them.
constexpr std::array<Point, 20> middle_bed{
    {{62, 0},     {44, 40},   {0, 56},     {-44, 40},  {-62, 0},   {-44, -40}, {0, -56},
     {44, -40},   {114, 28},  {84, 76},    {30, 104},  {-30, 104}, {-84, 76},  {-114, 28},
     {-114, -28}, {-84, -76}, {-30, -104}, {30, -104}, {84, -76},  {114, -28}}};
constexpr std::array<Point, 3> middle_walkers{{{-52, -26}, {56, -26}, {4, 42}}};

/// With this head start, a walker is at home and heading right as the first bomb goes off. With the
/// other it is heading left.
constexpr int rightwards = 21;
constexpr int leftwards = 1;

struct Planter {
    void add_flower(Point offset) { add({.role = Role::flower}, offset); }
    void add_walker(Point offset) { add({.role = Role::walker}, offset); }
    void add_keeper(Point offset) {
        add({.role = Role::keeper}, offset);
        actors.back().rank = offset.x < 0 ? 0 : Cast::last_rank - 1;
    }

    void add(Actor actor, Point offset) {
        actor.home = Lawn::centre + offset;
        actor.rank = rank_at(actor.home);
        actor.look = random.below(1000);
        actor.head_start = offset.y < 0 ? rightwards : leftwards;
        actors.push_back(std::move(actor));
    }

    Random& random;
    std::vector<Actor> actors{};
};

} // namespace

std::vector<Actor> plant(Random& random) {
    Planter planter{random};
    for (const Point offset : middle_bed) {
        planter.add_flower(offset);
    }
    for (const Point offset : middle_walkers) {
        planter.add_walker(offset);
    }
    for (const int side : {-1, 1}) {
        for (int column = 0; column < 6; ++column) {
            for (const int y : {-102, 102}) {
                const int x = side * (210 + column * 74) + random.between(-10, 10);
                planter.add_flower({x, y + random.between(-4, 4)});
            }
        }
        for (int column = 0; column < 4; ++column) {
            planter.add_walker({side * (176 + column * 80), column % 2 == 0 ? -26 : 42});
        }
        planter.add_keeper({side * 496, -26});
    }
    return planter.actors;
}

} // namespace game::bomb
