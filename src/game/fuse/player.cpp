#include "game/fuse/player.hpp"

#include "game/fuse/chains.hpp"
#include "game/fuse/hints.hpp"

#include <algorithm>
#include <utility>

namespace game::fuse {
namespace {

/// Visits all that a bubble can hold, which is everything but the player.
template <class Visit>
void for_each_holdable(World& world, Visit visit) {
    std::ranges::for_each(world.plots, visit);
    std::ranges::for_each(world.bombs, visit);
    std::ranges::for_each(world.pests, visit);
}

updater::Script blow_bubble(World& world) {
    world.bubble = Bubble{world.player.at()};
    world.report({Happening::Kind::bubble, world.player.at()});
    cue_hint(world, Hint::Cue::bubble);
    co_await keep_bubble(world);
}

void collect(World& world, Pickup pickup) {
    Player& player = world.player;
    if (pickup == Pickup::bomb) {
        ++*player.stock;
    } else if (pickup == Pickup::reach) {
        player.reach += world.rules.garden.pickup_reach;
    } else {
        world.frames_left += world.rules.garden.pickup_frames;
    }
    world.report({.kind = Happening::Kind::pickup, .at = player.at(), .pickup = pickup});
    cue_hint(world, Hint::Cue::pickup);
}

void enter(World& world, Point cell) {
    if (world.pickups[cell] != Pickup::none) {
        collect(world, std::exchange(world.pickups[cell], Pickup::none));
    }
    if (world.has_mark(cell) && can_drop(world, cell)) {
        cue_hint(world, Hint::Cue::mark);
    }
}

void step(World& world, Point way) {
    const Rules& rules = world.rules;
    Player& player = world.player;
    const int speed = player.slowing ? rules.slow_motion_speed : rules.player_speed;
    const Point cell = target_cell(world);
    player.move(walk(world.terrain, player.at(), way, speed, rules.garden.player_half_width));
    if (target_cell(world) != cell) {
        enter(world, target_cell(world));
    }
}

} // namespace

void obey(Player& player, Command command) {
    player.down.set(command.button, command.pressed);
    if (command.pressed) {
        player.tapped.set(command.button);
    }
}

void update_player(World& world) {
    Player& player = world.player;
    const Buttons tapped = std::exchange(player.tapped, {});
    const auto wants = [&](Button button) { return player.down[button] || tapped[button] ? 1 : 0; };

    step(world,
         {wants(Button::right) - wants(Button::left), wants(Button::down) - wants(Button::up)});
    player.guard = std::max(player.guard - 1, 0);
    player.slowing = player.down[Button::slow] && player.meter > 0 && world.has_slow();
    if (player.slowing) {
        --player.meter;
    }
    if (player.slowing && tapped[Button::slow]) {
        cue_hint(world, Hint::Cue::slow);
    }

    if (tapped[Button::bomb]) {
        drop_bomb(world, target_cell(world));
    }
    if (tapped[Button::bubble] && world.has_bubble() &&
        !world.loop.contains(player.bubble_cooldown)) {
        player.scope.run(blow_bubble(world));
        player.bubble_cooldown =
            player.scope.after(updater::Frames{world.rules.bubble_cooldown_frames}, [] {});
    }
}

bool hurt_player(World& world) {
    if (world.player.guard > 0) {
        return false;
    }
    world.player.guard = world.rules.guard_frames;
    world.frames_left -= world.rules.penalty_frames;
    ++world.times_hurt;
    world.report({Happening::Kind::hurt, world.player.at()});
    return true;
}

Point target_cell(const World& world) {
    return cell_at(world.player.at());
}

updater::Script keep_bubble(World& world) {
    for (Bubble& bubble = *world.bubble; bubble.age < world.rules.bubble_frames; ++bubble.age) {
        for_each_holdable(world, [&](Actor& actor) {
            if (within(actor.at(), bubble.at, world.rules.bubble_reach) &&
                !std::exchange(actor.bubbled, true)) {
                actor.scope.hold();
            }
        });
        co_await updater::Frames{1};
    }
    for_each_holdable(world, [](Actor& actor) {
        if (std::exchange(actor.bubbled, false)) {
            actor.scope.release();
        }
    });
    world.bubble.reset();
}

} // namespace game::fuse
