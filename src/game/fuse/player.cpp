#include "game/fuse/player.hpp"

#include "game/fuse/chains.hpp"

#include <algorithm>

namespace game::fuse {
namespace {

/// All that a bubble can hold. The player is not among it.
template <class Visit>
void for_each_holdable(World& world, Visit visit) {
    std::ranges::for_each(world.plots, visit);
    std::ranges::for_each(world.bombs, visit);
    std::ranges::for_each(world.pests, visit);
}

updater::Script blow_bubble(World& world) {
    Bubble& bubble = world.bubble.emplace(Bubble{world.player.at()});
    world.report({Happening::Kind::bubble, bubble.at});
    for (; bubble.age < bubble_frames; ++bubble.age) {
        for_each_holdable(world, [&](Actor& actor) {
            if (within(actor.at(), bubble.at, bubble_reach) &&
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

    const Point way{wants(Button::right) - wants(Button::left),
                    wants(Button::down) - wants(Button::up)};
    world.move(player, toward(player.at(), player.at() + way * cell_size, player_speed));
    player.guard = std::max(player.guard - 1, 0);
    player.slowing = player.down[Button::slow] && player.meter > 0;
    player.meter -= player.slowing ? 1 : 0;

    if (tapped[Button::bomb]) {
        drop_bomb(world, cell_at(player.at()));
    }
    if (tapped[Button::bubble] && !world.loop.contains(player.bubble_cooldown)) {
        player.scope.run(blow_bubble(world));
        player.bubble_cooldown = player.scope.after(updater::Frames{bubble_cooldown_frames}, [] {});
    }
}

bool hurt_player(World& world) {
    if (world.player.guard > 0) {
        return false;
    }
    world.player.guard = guard_frames;
    world.frames_left -= penalty_frames;
    ++world.times_hurt;
    world.report({Happening::Kind::hurt, world.player.at()});
    return true;
}

} // namespace game::fuse
