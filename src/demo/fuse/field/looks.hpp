#pragma once

#include "demo/paint/palette.hpp"
#include "game/fuse/garden.hpp"

#include <array>
#include <string_view>

namespace demo::field {

constexpr Color rose = rgb(0xFF7FAE);
constexpr Color pumpkin = rgb(0xFFA63E);

/// The colours of the scenery at one time of day. What the player has to read keeps its own colours
/// in every look.
struct Scenery {
    Color zenith;
    Color horizon;
    Color fence;
    Color lawn;
    /// The lighter squares of the lawn.
    Color mown;
    Color blades;
    Color path;
    Color soil;
    Color hedge;
    Color water;
};

constexpr Scenery scenery_of(game::fuse::Look look) {
    constexpr std::array<Scenery, 3> all{{{.zenith = rgb(0x5FB8EC),
                                           .horizon = rgb(0xC8F0F4),
                                           .fence = rgb(0xFFF4DC),
                                           .lawn = rgb(0x4A9160),
                                           .mown = rgb(0x509965),
                                           .blades = rgb(0x7FC96B),
                                           .path = rgb(0xC2A878),
                                           .soil = rgb(0x68483A),
                                           .hedge = rgb(0x2F7448),
                                           .water = rgb(0x3C9FD4)},
                                          {.zenith = rgb(0x8A4C8C),
                                           .horizon = rgb(0xFFB060),
                                           .fence = rgb(0xF4B894),
                                           .lawn = rgb(0x77703F),
                                           .mown = rgb(0x7F7642),
                                           .blades = rgb(0xD0A850),
                                           .path = rgb(0xBC8868),
                                           .soil = rgb(0x54303A),
                                           .hedge = rgb(0x682C34),
                                           .water = rgb(0x466CA8)},
                                          {.zenith = rgb(0x10122E),
                                           .horizon = rgb(0x34407C),
                                           .fence = rgb(0x8490C4),
                                           .lawn = rgb(0x263F5C),
                                           .mown = rgb(0x2A4563),
                                           .blades = rgb(0x4C86A0),
                                           .path = rgb(0x585E88),
                                           .soil = rgb(0x2C2440),
                                           .hedge = rgb(0x2C7470),
                                           .water = rgb(0x2A58A8)}}};
    return all.at(static_cast<std::size_t>(look));
}

constexpr std::string_view sprite_of(game::fuse::Creature creature) {
    constexpr std::array names{"snail", "beetle", "frog"};
    return names.at(static_cast<std::size_t>(creature));
}

/// It is empty for no pickup.
constexpr std::string_view sprite_of(game::fuse::Pickup pickup) {
    constexpr std::array names{"", "pickup-bomb", "pickup-reach", "pickup-time"};
    return names.at(static_cast<std::size_t>(pickup));
}

} // namespace demo::field
