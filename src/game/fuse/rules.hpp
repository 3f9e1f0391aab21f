#pragma once

#include "game/point.hpp"

namespace game::fuse {

/// Every replay names this. Raise it with any change that could alter how a round plays out.
constexpr int rules_version = 1;

constexpr int fps = 60;
constexpr int round_frames = 60 * fps;

/// Positions are in units. The garden is a grid of cells, and things grow in their middles.
constexpr int units_per_pixel = 16;
constexpr int cell_size = 48 * units_per_pixel;
constexpr Point grid{26, 12};

constexpr int player_speed = 68; // units a frame, as all speeds
constexpr int max_bombs = 3;
constexpr int fuse_frames = 150;
constexpr int penalty_frames = 3 * fps;
/// After a penalty, the player is safe for this long.
constexpr int guard_frames = 100;

/// A bomb reaches the eight cells around it, and a puffball the four beside it.
constexpr int bomb_reach = cell_size * 3 / 2;
constexpr int puffball_reach = cell_size * 6 / 5;
/// From one link of a chain to the next.
constexpr int link_frames = 6;
constexpr int regrow_frames = 11 * fps;
/// A chain counts a pest as this many flowers.
constexpr int pest_worth = 3;
/// The world stops for a moment at every so many links.
constexpr int hit_stop_depth = 10;
constexpr int hit_stop_frames = 6;

constexpr double slow_scale = 0.4;
/// The meter is in frames of slow motion.
constexpr int full_meter = 120;
constexpr int meter_per_removed = 2;

constexpr int bubble_reach = cell_size * 5 / 2;
constexpr int bubble_frames = 3 * fps;
constexpr int bubble_cooldown_frames = 10 * fps;

constexpr int max_pests = 12;
/// A pest is harmless while it digs itself out.
constexpr int burrow_frames = 60;
constexpr int touch_reach = cell_size * 11 / 20;
constexpr int snail_speed = 11;
constexpr int beetle_speed = 27;
constexpr int frog_speed = 36;
constexpr int kick_speed = 128;
constexpr int kick_cells = 4;

} // namespace game::fuse
